#include "alphapo/data/uci/delimited_line.h"

#include "alphapo/base/detail/text.h"

namespace alphapo::inline data {
namespace {

std::size_t find_outside_quotes(std::string_view line, char wanted) {
  bool quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '"') quoted = !quoted;
    if (line[i] == wanted && !quoted) return i;
  }
  return std::string_view::npos;
}

std::string_view unquote(std::string_view field) {
  field = trim(field);
  const bool quoted = field.size() >= 2 && field.front() == field.back() && (field[0] == '"' || field[0] == '\'');
  return quoted ? trim(field.substr(1, field.size() - 2)) : field;
}

/// A spreadsheet that took the whole line for one cell quotes all of it.
std::string_view without_outer_quotes(std::string_view line) {
  const std::string_view whole = trim(line);
  return whole.starts_with('"') && whole.find('"', 1) + 1 == whole.size() ? unquote(whole) : line;
}

std::string_view without_last_separators(std::string_view line) {
  while (!line.empty() && std::string_view(" \t,;|").find(line.back()) != std::string_view::npos) line.remove_suffix(1);
  return line;
}

}  // namespace

char separator_of(std::string_view line) {
  line = trim(without_last_separators(without_outer_quotes(line)));
  for (const char candidate : {';', '\t', ',', '|'}) {
    if (find_outside_quotes(line, candidate) == std::string_view::npos) continue;
    // Tabs that only pad the fields of a comma-separated line separate nothing.
    if (candidate == '\t' && (line.find(",\t") != std::string_view::npos || line.find("\t,") != std::string_view::npos))
      continue;
    return candidate;
  }
  return ' ';
}

void split_delimited_line(std::string_view line, std::vector<std::string_view>& fields) {
  split_delimited_line(line, separator_of(line), fields);
}

void split_delimited_line(std::string_view line, char separator, std::vector<std::string_view>& fields) {
  fields.clear();
  line = without_last_separators(without_outer_quotes(line));
  for (bool more = true; more;) {
    const std::size_t end = find_outside_quotes(line, separator);
    const std::string_view field = unquote(line.substr(0, end));
    if (separator != ' ' || !field.empty()) fields.push_back(field);
    more = end != std::string_view::npos;
    line.remove_prefix(more ? end + 1 : 0);
  }
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
}

}  // namespace alphapo::inline data
