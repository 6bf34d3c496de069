#pragma once

#include <string>
#include <string_view>

namespace alphapo::inline base {

/// Takes JSON or TOML whose strings are in double quotes. Both allow some characters there that a terminal would obey.
/// This writes those as \u009b and so on, which a parser reads back as they were.
std::string with_string_escapes(std::string_view document);

}  // namespace alphapo::inline base
