#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/deal.h"

/// The kinds of hand of `LocalResponseResult`, which describes them.
namespace alphapo::inline eval {

/// Every name that `kind_of_move` may give, in the order in which to list them.
std::vector<std::string> kinds_of_move();
/// What one seat did in a hand of two seats. It looks at no card that the seat could not see when it moved, because
/// sorting bets by whether they turned out ahead would make every value bet a winner.
std::string_view kind_of_move(const PlayedHand& hand, int seat);

/// The street of the last move. After an all-in that is earlier than `Betting::street`.
int street_of_last_move(const Betting& betting);

}  // namespace alphapo::inline eval
