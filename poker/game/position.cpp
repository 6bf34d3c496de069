#include "alphapo/poker/position.h"

#include <cassert>

namespace alphapo {

Position position_of(int seat, int seats) {
  assert(seat >= 0 && seat < seats && seats <= max_seats);
  if (seats == seat_count) return seat == 0 ? Position::big_blind : Position::button;
  if (seat < 2) return seat == 0 ? Position::small_blind : Position::big_blind;
  const int before_button = seats - 1 - seat;
  const auto from_button = static_cast<Position>(static_cast<int>(Position::button) - before_button);
  if (from_button > Position::lojack) return from_button;
  const auto from_first = static_cast<Position>(seat - 2);
  return seat == 2 || from_button < Position::lojack ? from_first : from_button;
}

std::string_view position_name(Position position) {
  static constexpr BySeat<std::string_view> names{"UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"};
  return names[static_cast<int>(position)];
}

}  // namespace alphapo
