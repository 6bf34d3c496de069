#pragma once

#include <span>
#include <vector>

namespace alphapo {

inline constexpr int max_icm_players = 22;

/// The prize that each player can expect by the independent chip model (Harville 1973, Malmuth 1987): each place, from
/// the first down, goes to one of the players still without a place, in proportion to their stacks. Players without
/// chips share the last places. Throws what `check_prizes` does, and if a stack is negative or none has chips.
std::vector<double> icm_equities(std::span<const double> stacks, std::span<const double> prizes);

/// Throws unless these are the prizes of at most so many players, from the first place down.
void check_prizes(std::span<const double> prizes, int players);

}  // namespace alphapo
