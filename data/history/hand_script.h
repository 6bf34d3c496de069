#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/poker/deal.h"

namespace alphapo::inline data {

/// What a history says of a hand's game. Here and below, amounts are in the file's units.
struct TableTerms {
  Structure structure = Structure::no_limit;
  double small_bet = 0;  ///< the least bet before the turn
  double big_bet = 0;    ///< and from the turn on
  /// Whether a player who is short of the ante wins no more than that from each of the others.
  bool trims_antes = false;
  std::vector<int> max_raises;  ///< by street; if empty, there is no cap
  HouseRules house;
  std::optional<Rules> game;  ///< for one that is not hold'em's betting; it overrides all else
  bool has_cents = false;     ///< even if no amount of this hand shows it
  double house_money = 0;     ///< that the house adds to the pot
};

struct ScriptSeat {
  std::string name;
  double stack = 0;  ///< may be infinite
  double ante = 0;
  double blind = 0;
  bool is_newcomer = false;  ///< its blind is live, but has no say in who acts first
};

struct ScriptStep {
  enum class Kind { deal, show, muck, board, fold, call, raise };

  Kind kind = Kind::call;
  int seat = 0;
  double amount = 0;  ///< of a raise: the player's total for the street
  CardList cards;
  std::string source;  ///< the file's words, for messages
};

/// One hand as a history tells it, before anything is checked.
struct HandScript {
  std::int64_t number = 0;
  TableTerms terms;
  std::vector<ScriptSeat> seats;
  std::vector<ScriptStep> steps;
  std::optional<BySeat<double>> payoffs;
  std::optional<BySeat<double>> winnings;
};

/// What a chip is in the file's units: 1, or a hundredth if any stake or bet has decimals.
double chip_of(const HandScript& script);

/// Throws unless the amount is a whole number of chips.
int to_chips(double amount, double chip);

/// The game of the hand, in whole chips. Throws if there can be no such game.
Rules rules_of(const HandScript& script, double chip);

}  // namespace alphapo::inline data
