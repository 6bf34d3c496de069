#pragma once

#include "alphapo/app/report/leak_report.h"

namespace alphapo::app {

Document describe_review(const Review& review, const ReviewWords& words);
Json review_json(const Review& review, const ReviewWords& words);

}  // namespace alphapo::app
