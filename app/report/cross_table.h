#pragma once

#include <string>
#include <vector>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/base/statistics.h"

namespace alphapo::app {

/// What each player wins from each other one.
using CrossTable = std::vector<std::vector<Estimate>>;

/// Adds the table and its heat map.
void describe_cross_table(Document& document, const std::vector<std::string>& names, const CrossTable& results,
                          const std::string& unit, int decimals);

/// One member of every estimate, as a matrix.
Json matrix_json(const CrossTable& results, double Estimate::*member);

}  // namespace alphapo::app
