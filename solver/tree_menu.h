#pragma once

#include <string>
#include <vector>

#include "alphapo/solver/bet_size.h"

namespace alphapo {

/// The moves that a solve of a whole game may use.
///
/// Where a list of sizes has run out, the only raise is the largest that is legal, and in limit there is none. In
/// no-limit, a size that takes more than 60% of the chips at stake becomes all-in.
struct TreeMenu {
  static constexpr SeatSet every_seat = seat_bit(max_table_seats) - 1;

  /// A small tree that suits the game, its seats and its depth.
  static TreeMenu usual(const Rules& rules);

  BetSizes opens;       ///< the first raise before the flop
  BetSizes three_bets;  ///< a raise over that, or over a limp
  BetSizes four_bets;
  BetSizes bets;    ///< after the flop
  BetSizes raises;  ///< after the flop, with two players left; with more, only if it becomes all-in
  int cap = 2;      ///< on the bets and raises of a street after the flop that come from those lists

  SeatSet limpers = every_seat;  ///< who may call the big blind
  SeatSet callers = every_seat;  ///< who may enter the pot by calling an open; nobody may by calling a later raise
  int most_players = 3;          ///< that pay the same price before the flop; a call that is all-in is always allowed

  /// A fold, a call, and the raises from the least up, as far as each is offered.
  std::vector<Move> moves_in(const Betting& betting) const;
};

/// All of a menu, in the words of the options of `solve`. Checkpoints store this text, so it must not change.
std::string describe_menu(const TreeMenu& menu, int seats);

/// The moves of a player who may only fold or go all-in.
std::vector<Move> push_fold_moves(const Betting& betting);

}  // namespace alphapo
