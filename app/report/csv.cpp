#include "alphapo/app/report/csv.h"

#include <cmath>
#include <iomanip>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphapo/base/detail/text.h"

namespace alphapo::app {

std::string csv_number(double value) { return std::isnan(value) ? "" : fmt::format("{}", value); }

std::string csv_text(std::string_view text) {
  std::string cell = printable(text);
  const bool is_formula = trim(cell).find_first_of("=+-@") == 0 && !parse_number(cell);
  if (is_formula) cell.insert(0, "'");
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  std::ostringstream quoted;
  quoted << std::quoted(cell, '"', '"');
  return quoted.str();
}

std::string csv_line(const std::vector<std::string>& cells) { return fmt::format("{}\n", fmt::join(cells, ",")); }

}  // namespace alphapo::app
