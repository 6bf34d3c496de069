#pragma once

#include <string_view>

#include "alphapo/poker/rules.h"

namespace alphapo {

/// A seat's place at the table, in the order of the first betting. A smaller table lacks the earliest ones, but its
/// first to act is still under the gun. Heads-up, the small blind is the button. Only a table for ten has a `fourth`,
/// who acts between the third and the lojack.
enum class Position { under_the_gun, second, third, lojack, hijack, cutoff, button, small_blind, big_blind, fourth };

Position position_of(int seat, int seats);

/// Such as "UTG" or "BTN".
std::string_view position_name(Position position);

/// The seat at a position, named in any letter case. Throws, listing the table's positions, if it has no such one.
int seat_at(std::string_view position, int seats);

}  // namespace alphapo
