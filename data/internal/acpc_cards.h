#pragma once

#include <string>
#include <string_view>

#include "alphapo/poker/deal.h"

namespace alphapo {

/// Such as "8dJd|Td4d/As9d6s/3d", as far as the betting has come. A `viewer` sees the other's cards at a showdown only.
std::string format_acpc_cards(const Deal& deal, const Betting& betting, int viewer = -1);
Deal parse_acpc_cards(std::string_view text, const Betting& betting);

std::int64_t parse_hand_number(std::string_view text);

}  // namespace alphapo
