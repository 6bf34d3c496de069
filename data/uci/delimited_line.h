#pragma once

#include <string_view>
#include <vector>

namespace alphapo::inline data {

/// Cuts one line of a table into `fields`, trimmed and unquoted, without empty ones at the end.
/// The separator is the first of semicolon, tab, comma and bar that stands outside quotes, or else any run of spaces.
void split_delimited_line(std::string_view line, std::vector<std::string_view>& fields);

}  // namespace alphapo::inline data
