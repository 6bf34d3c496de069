#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Tables for other programs.
namespace alphapo::app {

/// With every digit, and empty if it is undefined.
std::string csv_number(double value);

/// Any text as one printable cell that a spreadsheet will not take for a formula.
std::string csv_text(std::string_view text);

/// Cells from the two functions above, with the line's end.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace alphapo::app
