#pragma once

#include "alphapo/eval/endgame/response_menu.h"
#include "alphapo/eval/exploit.h"

namespace alphapo::inline eval {

/// How many moves it follows for each last card, over both seats of the response.
inline constexpr std::int64_t most_moves_a_card = 50'000;

/// `exploit_from` for games with sized raises or all-ins. The betting must be at the start of one of the last two
/// streets, and the board must fit it. It takes the first of the `menus` that stays within `most_moves_a_card`, and
/// throws if none does.
Exploitability sized_response_from(const Player& player, const Betting& start, const CardList& board,
                                   const std::vector<ResponseMenu>& menus, const Execution& execution);

}  // namespace alphapo::inline eval
