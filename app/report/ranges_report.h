#pragma once

#include <string>
#include <vector>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/bot/preflop_ranges.h"

namespace alphapo::app {

/// Such as "BTN".
std::string position_text(int seat, const Rules& rules);

Document describe_preflop_point(const SizedStrategy& strategy, const PreflopPoint& point);
Json preflop_point_json(const PreflopPoint& point);
std::vector<std::string> preflop_point_chart_names();

/// Charts of how each seat plays when all before it have folded, for the page alone.
void add_first_in_charts(Document& document, const std::vector<PreflopPoint>& points);
std::vector<std::string> first_in_chart_names();

}  // namespace alphapo::app
