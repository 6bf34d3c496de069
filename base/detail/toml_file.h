#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "alphapo/base/detail/fail.h"

namespace alphapo::inline base {

/// The text ends in the middle of something, so more of it might make it whole.
class UnfinishedToml : public Error {
 public:
  using Error::Error;
};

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
    const std::string message =
        fmt::format("{}:{}: {}", source, first_line - 1 + error.source().begin.line, error.description());
    if (error.description().find("end-of-file") != std::string_view::npos) throw UnfinishedToml(message);
    throw Error(message);
  }
}

}  // namespace alphapo::inline base
