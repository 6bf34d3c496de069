#pragma once

#include <string>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/eval/local_response.h"

namespace alphapo::app {

/// Adds the total, its parts by street and by kind of move, and a chart of the latter called "local-response".
void describe_local_response(Document& document, const std::string& target_name, const MatchSettings& settings,
                             const LocalResponseResult& result);
Json local_response_json(const Rules& rules, int first_street, const LocalResponseResult& result);

}  // namespace alphapo::app
