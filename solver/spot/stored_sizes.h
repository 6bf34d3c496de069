#pragma once

#include <string_view>

#include "alphapo/solver/bet_size.h"

namespace alphapo::inline solver {

/// Reads the sizes of a saved solution. It takes exponents, which `parse_bet_sizes` refuses, because files of the
/// format's first version may hold a size such as "1e-05%".
BetSizes parse_stored_sizes(std::string_view text);

}  // namespace alphapo::inline solver
