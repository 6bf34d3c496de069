#pragma once

#include <string_view>
#include <vector>

namespace alphapo::inline bot {

/// The bytes of each strategy in bot/builtin/. The build writes this function.
std::vector<std::string_view> builtin_strategy_files();

}  // namespace alphapo::inline bot
