#pragma once

#include <nlohmann/json.hpp>

#include "alphapo/app/cli/terminal.h"

namespace alphapo::app {

/// Keys keep the order in which they were set, and NaN is written as null.
using Json = nlohmann::ordered_json;

inline std::string to_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

inline void print_json(const Json& value) { print(to_text(value) + "\n"); }

}  // namespace alphapo::app
