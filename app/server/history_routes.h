#pragma once

#include <string_view>

#include "alphapo/app/server/uploads.h"
#include "alphapo/eval/review.h"

/// What the page shows of uploaded hand histories.
namespace alphapo::app {

/// The neural bot, which plays every table.
Player review_coach(const Rules& rules);

ReviewSettings read_review_settings(std::string_view body);
/// The JSON of `review`, with each player's winnings over time.
Json review_upload(const Upload& upload, const ReviewSettings& settings, const Execution& execution);

/// One hand before each of its moves and at its end, with the coach's view. The request gives its `index` in the whole
/// upload, or its `file` and its `place` there.
Json uploaded_hand_json(const Upload& upload, std::string_view body);
/// A street of one hand, with the coach's ranges.
Spot uploaded_spot(const Upload& upload, std::string_view body);

}  // namespace alphapo::app
