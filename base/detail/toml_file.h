#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <toml++/toml.h>

#include "alphapo/base/detail/fail.h"

namespace alphapo {

/// Parses TOML that starts on line `first_line` of `source`. Include this only where toml++ is linked.
inline toml::table parse_toml(std::string_view text, std::string_view source, std::int64_t first_line = 1) {
  // toml++ bounds the nesting of values but not of dotted keys, and frees them by recursion. Telling a key's dots from
  // the others would take a parser, so all are counted.
  constexpr int max_dots = 2000;
  if (std::ranges::count(text, '.') > max_dots)
    fail("{}:{}: more dots than the limit of {}, which keeps keys from being nested too deeply", source, first_line,
         max_dots);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    fail("{}:{}: {}", source, first_line - 1 + error.source().begin.line, error.description());
  }
}

}  // namespace alphapo
