#pragma once

#include <nlohmann/json.hpp>

namespace alphapo::app {

/// Keys keep the order in which they were set, and NaN is written as null.
using Json = nlohmann::ordered_json;

inline std::string to_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace alphapo::app
