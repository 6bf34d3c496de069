#pragma once

#include "alphapo/base/metadata.h"
#include "alphapo/solver/spot.h"

namespace alphapo::inline solver {

/// All of a spot as text, but for its ranges and its rake.
Metadata metadata_of(const Spot& spot);

}  // namespace alphapo::inline solver
