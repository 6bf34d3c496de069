#pragma once

#include "alphapo/app/cli/json.h"
#include "alphapo/solver/spot.h"

namespace alphapo::app {

/// A spot as the body of a request for it, so that the page can fill in its form from a solution.
Json spot_fields(const Spot& spot);

}  // namespace alphapo::app
