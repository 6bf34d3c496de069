#pragma once

#include <string>
#include <string_view>

#include <toml++/toml.h>

#include "alphapo/base/internal/fail.h"

namespace alphapo {

/// Parses TOML that starts on line `first_line` of `source`. Include this only where toml++ is linked.
inline toml::table parse_toml(std::string_view text, std::string_view source, std::int64_t first_line = 1) {
  // toml++ bounds the nesting of values but not of dotted keys, and frees them by recursion.
  constexpr int max_key_depth = 64;
  int dots = 0;
  bool in_key = true;
  for (const char c : text) {
    if (c == '\n' || c == '{' || c == ',') dots = 0, in_key = true;
    if (c == '=' || (c == '#' && dots == 0)) in_key = false;
    if (c == '.' && in_key && ++dots > max_key_depth)
      fail("{}: a key is nested deeper than the limit of {}", source, max_key_depth);
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    fail("{}:{}: {}", source, first_line - 1 + error.source().begin.line, error.description());
  }
}

}  // namespace alphapo
