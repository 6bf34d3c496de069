#pragma once

#include <vector>

#include "alphapo/app/cli/json.h"
#include "alphapo/base/execution.h"
#include "alphapo/data/hand_history.h"

namespace alphapo::app {

/// How the person fared in these hands, with and without luck, and where the strongest bot would have played otherwise.
/// The hands are numbered from 1, in order.
Json sitting_review(const std::vector<RecordedHand>& hands, const Execution& execution);

}  // namespace alphapo::app
