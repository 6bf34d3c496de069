#include "alphapo/poker/position.h"

#include <cassert>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo {

Position position_of(int seat, int seats) {
  assert(seat >= 0 && seat < seats && seats <= max_seats);
  if (seats == seat_count) return seat == 0 ? Position::big_blind : Position::button;
  if (seat < 2) return seat == 0 ? Position::small_blind : Position::big_blind;
  const int before_button = seats - 1 - seat;
  const auto from_button = static_cast<Position>(static_cast<int>(Position::button) - before_button);
  if (from_button > Position::lojack) return from_button;
  if (seat - 2 == static_cast<int>(Position::lojack) && from_button < Position::lojack) return Position::fourth;
  const auto from_first = static_cast<Position>(seat - 2);
  return seat == 2 || from_button < Position::lojack ? from_first : from_button;
}

std::string_view position_name(Position position) {
  static constexpr BySeat<std::string_view> names{"UTG", "UTG+1", "UTG+2", "LJ", "HJ",
                                                  "CO",  "BTN",   "SB",    "BB", "UTG+3"};
  return names[static_cast<int>(position)];
}

int seat_at(std::string_view position, int seats) {
  std::string name = to_lower(position);
  if (name == "button" || name == "bu" || (name == "sb" && seats == seat_count)) name = "btn";
  if (name == "cutoff") name = "co";
  if (name == "hijack" || (name == "mp" && seats == 6)) name = "hj";
  // At a small table, the first to act also has a name that counts back from the button.
  constexpr int first_seat = 2;
  const int seats_before_button = seats - 1 - first_seat;
  if (seats_before_button > 0 && seats_before_button <= 3) {
    const auto counted_back = static_cast<Position>(static_cast<int>(Position::button) - seats_before_button);
    if (name == to_lower(position_name(counted_back))) return first_seat;
  }

  std::vector<std::string> names;
  for (int turn = 0; turn < seats; ++turn) {
    const int seat = (first_seat + turn) % seats;
    names.emplace_back(position_name(position_of(seat, seats)));
    if (name == to_lower(names.back())) return seat;
  }
  fail("{} is not a position of a table for {}, which has {}", in_quotes(position), seats, join(names, ", "));
}

}  // namespace alphapo
