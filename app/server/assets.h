#pragma once

#include <map>
#include <string_view>

namespace alphapo::app {

/// The files of app/web by name. They are built into the program.
std::map<std::string_view, std::string_view> web_assets();

}  // namespace alphapo::app
