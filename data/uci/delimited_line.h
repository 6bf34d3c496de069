#pragma once

#include <string_view>
#include <vector>

namespace alphapo::inline data {

/// Cuts one line of a table into `fields`, trimmed and unquoted, without empty ones at the end.
/// The separator is the first of semicolon, tab, comma and bar that stands outside quotes, or else any run of spaces.
void split_delimited_line(std::string_view line, std::vector<std::string_view>& fields);

/// The same in two steps, for a table whose header sets the separator, because its cells may hold the others as text.
char separator_of(std::string_view line);
void split_delimited_line(std::string_view line, char separator, std::vector<std::string_view>& fields);

}  // namespace alphapo::inline data
