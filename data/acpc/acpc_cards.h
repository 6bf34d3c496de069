#pragma once

#include <string>
#include <string_view>

#include "alphapo/poker/deal.h"

namespace alphapo::inline data {

/// Whether the player in seat `viewer` knows the cards of `seat`.
inline bool may_see(int viewer, int seat, const Betting& betting) {
  return viewer == seat || (betting.showdown() && betting.is_in(seat));
}

/// Such as "8dJd|Td4d/As9d6s/3d", as far as the betting has come. Without a `viewer`, it shows every hand.
std::string format_acpc_cards(const DealtCards& cards, const Betting& betting, int viewer = -1);
DealtCards parse_acpc_cards(std::string_view text, const Betting& betting);

std::int64_t parse_hand_number(std::string_view text);

}  // namespace alphapo::inline data
