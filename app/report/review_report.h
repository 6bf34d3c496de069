#pragma once

#include <string>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/eval/review.h"

namespace alphapo::app {

/// `coach` is empty if there was none. `replay` is the command that reads the same hands.
Document describe_review(const Review& review, const std::string& coach, const std::string& replay);
Json review_json(const Review& review, bool coached);

}  // namespace alphapo::app
