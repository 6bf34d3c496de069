#pragma once

#include <string>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/eval/review.h"

/// What a review's coach found.
namespace alphapo::app {

/// What the commands that show a leak again must repeat.
struct ReviewWords {
  std::string coach;          ///< empty if there was none
  std::string table_options;  ///< that set the game of an ACPC log, quoted already, each with a space before it
};

void describe_leaks(Document& document, const Review& review, const ReviewWords& words);
void add_leaks_json(Json& json, const Review& review, const ReviewWords& words);

}  // namespace alphapo::app
