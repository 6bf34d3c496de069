#pragma once

#include <string_view>

#include "alphapo/solver/bet_size.h"

namespace alphapo::inline solver {

/// Reads the sizes of a solution that was saved before there were geometric ones. In those files an e is an exponent,
/// as in "1e-05%".
BetSizes parse_stored_sizes(std::string_view text);

}  // namespace alphapo::inline solver
