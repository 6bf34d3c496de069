#include "alphapo/eval/response/hand_kind.h"

#include <optional>

#include "alphapo/poker/detail/combinations.h"

namespace alphapo::inline eval {
namespace {

struct BetNames {
  std::string_view fixed;
  std::string_view small;
  std::string_view large;
  std::string_view all_in;
};

constexpr BetNames value_bet_names{"value bet", "small value bet", "large value bet", "all-in value bet"};
constexpr BetNames bluff_names{"bluff", "small bluff", "large bluff", "all-in bluff"};
constexpr std::string_view call_name = "call";
constexpr std::string_view check_down_name = "check-down";
constexpr std::string_view fold_name = "fold";
constexpr std::string_view walk_name = "walk";

/// Whether more of the other hands beat these cards than lose to them, with no more cards to come.
bool is_behind_most_hands(const Rules& rules, CardSet hole, CardSet board) {
  const HandValue own = evaluate(hole | board);
  int lead = 0;
  for_each_combination(rules.deck() - hole - board, rules.hole_cards, [&](CardSet other) {
    const HandValue theirs = evaluate(other | board);
    if (theirs < own) ++lead;
    if (own < theirs) --lead;
  });
  return lead < 0;
}

std::string_view name_by_size(const BetNames& names, const Betting& state, int total) {
  if (state.rules().structure == Structure::limit) return names.fixed;
  for (int seat = 0; seat < seat_count; ++seat) {
    if (total >= state.staked(seat) + state.stack(seat)) return names.all_in;
  }
  return total < state.raise_to_share_of_pot(1) ? names.small : names.large;
}

}  // namespace

std::vector<std::string> kinds_of_move() {
  std::vector<std::string> kinds;
  for (const BetNames& names : {value_bet_names, bluff_names}) {
    for (const std::string_view name : {names.fixed, names.small, names.large, names.all_in}) kinds.emplace_back(name);
  }
  for (const std::string_view name : {call_name, check_down_name, fold_name, walk_name}) kinds.emplace_back(name);
  return kinds;
}

std::string_view kind_of_move(const PlayedHand& hand, int seat) {
  std::optional<Betting> before_last_raise;
  int raised_to = 0;
  std::string_view without_raise = walk_name;
  for_each_move(hand.betting, [&](const Betting& state, Move move) {
    if (state.to_act() != seat) return;
    if (move.action == Action::raise) {
      before_last_raise = state;
      raised_to = move.to;
    } else if (move.action == Action::fold) {
      without_raise = fold_name;
    } else if (state.to_call() > 0) {
      without_raise = call_name;
    } else if (without_raise == walk_name) {
      without_raise = check_down_name;
    }
  });
  if (!before_last_raise) return without_raise;

  const Rules& rules = hand.betting.rules();
  const CardList board = hand.cards.board.first(rules.board_size(before_last_raise->street()));
  const bool is_bluff = is_behind_most_hands(rules, hand.cards.holes[seat].set(), board.set());
  return name_by_size(is_bluff ? bluff_names : value_bet_names, *before_last_raise, raised_to);
}

int street_of_last_move(const Betting& betting) {
  int street = 0;
  for_each_move(betting, [&](const Betting& state, Move /*move*/) { street = state.street(); });
  return street;
}

}  // namespace alphapo::inline eval
