#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/rules.h"

namespace alphapo {

/// In big blinds, for pot-limit and no-limit.
inline constexpr int default_stack = 100;

/// All the built-in games: those of `preset_names`, then "no-limit" and "pot-limit".
std::vector<std::string> game_names();

/// The built-in game of that name. "limit", "no-limit" and "pot-limit" take two to ten seats, and a stack in big
/// blinds with which everyone starts each hand. Without one, nobody runs out of chips in "limit".
Rules game_rules(std::string_view name, int seats = seat_count, std::optional<int> stack = std::nullopt);

/// Whether the built-in game of this name can be played with more than two seats.
bool has_any_seats(std::string_view name);

}  // namespace alphapo
