#include "alphapo/app/report/cross_table.h"

#include <algorithm>
#include <cmath>

#include "alphapo/app/report/charts.h"
#include "alphapo/app/report/format.h"

namespace alphapo::app {

void describe_cross_table(Document& document, const std::vector<std::string>& names, const CrossTable& results,
                          const std::string& unit, int decimals) {
  double largest = 1e-9;
  for (const std::vector<Estimate>& row : results) {
    for (const Estimate& result : row) largest = std::max(largest, std::abs(result.mean));
  }
  TextTable table{{""}};
  HeatMap map{"player", "opponent", names,
              std::vector<std::vector<HeatCell>>(names.size(), std::vector<HeatCell>(names.size())), unit};
  for (std::size_t i = 0; i < names.size(); ++i) {
    table.header.push_back(names[i]);
    table.add({names[i]});
    for (std::size_t j = 0; j < names.size(); ++j) {
      const Estimate& result = results[i][j];
      table.rows.back().push_back(i == j ? "." : with_interval(result, decimals));
      if (i == j) continue;
      map.cells[i][j] = {
          result.significant() ? std::copysign(std::sqrt(std::abs(result.mean) / largest), result.mean) : 0,
          signed_fixed(result.mean, decimals), "±" + fixed(result.ci95, decimals), result.mean, result.ci95};
    }
  }
  document.paragraph("What each row wins from each column, in " + unit + ", with 95% intervals.");
  document.table(table);
  document.chart("cross-table", "Row against column, in " + unit + " (unshaded: not significant)", heat_map(map));
}

Json matrix_json(const CrossTable& results, double Estimate::*member) {
  Json matrix = Json::array();
  for (const std::vector<Estimate>& row : results) {
    Json& numbers = matrix.emplace_back(Json::array());
    for (const Estimate& result : row) numbers.push_back(result.*member);
  }
  return matrix;
}

}  // namespace alphapo::app
