#include "alphapo/solver/tree_menu.h"

#include <set>

#include <fmt/format.h>

#include "alphapo/base/detail/text.h"
#include "alphapo/poker/all_in_move.h"
#include "alphapo/poker/position.h"

namespace alphapo {
namespace {

constexpr double committing_share = 0.6;

/// The seats that have put in chips by choice.
SeatSet seats_entered(const Betting& betting) {
  SeatSet entered = 0;
  for_each_action(betting, [&](const Betting& state, Action action) {
    if (action != Action::fold) entered |= seat_bit(state.to_act());
  });
  return entered;
}

bool may_call(const TreeMenu& menu, const Betting& betting) {
  if (betting.street() > 0 || !betting.is_legal(Action::fold) || goes_all_in(betting, Action::call)) return true;
  const int seat = betting.to_act();
  const int price = betting.staked(seat) + betting.to_call();
  int paying = 0;
  int able_to_bet = 0;
  for (int other = 0; other < betting.seats(); ++other) {
    if (other == seat || !betting.is_in(other)) continue;
    paying += betting.staked(other) == price ? 1 : 0;
    able_to_bet += betting.is_all_in(other) ? 0 : 1;
  }
  if (able_to_bet == 0) return true;
  if (paying >= menu.most_players) return false;
  if ((seats_entered(betting) & seat_bit(seat)) != 0) return true;
  const SeatSet allowed = betting.raises() == 0 ? menu.limpers : menu.callers;
  return betting.raises() <= 1 && (allowed & seat_bit(seat)) != 0;
}

/// Null once the lists have run out.
const BetSizes* sizes_in(const TreeMenu& menu, const Betting& betting) {
  const int raises = betting.raises();
  if (betting.street() > 0) {
    if (raises >= menu.cap) return nullptr;
    return raises == 0 ? &menu.bets : &menu.raises;
  }
  if (raises == 0 && seats_entered(betting) == 0) return &menu.opens;
  if (raises <= 1) return &menu.three_bets;
  return raises == 2 ? &menu.four_bets : nullptr;
}

int total_of(const BetSize& size, const Betting& betting) {
  const int total = size.total_in(betting);
  if (betting.rules().structure != Structure::no_limit) return total;
  // If the raise were this much larger it would be all-in.
  const int staked = betting.staked(betting.to_act());
  const double enlarged = std::min<double>(staked + (total - staked) / committing_share, max_chips);
  return goes_all_in(betting, {Action::raise, static_cast<int>(enlarged)}) ? betting.legal().max_raise_to : total;
}

std::set<int> totals_in(const TreeMenu& menu, const Betting& betting) {
  if (!betting.is_legal(Action::raise)) return {};
  const BetSizes* const sizes = sizes_in(menu, betting);
  std::set<int> totals;
  if (sizes != nullptr) {
    for (const BetSize& size : *sizes) totals.insert(total_of(size, betting));
  } else if (betting.rules().structure != Structure::limit) {
    totals.insert(betting.legal().max_raise_to);
  }
  // Raises among three players after the flop would be most of the tree.
  if (betting.street() > 0 && betting.raises() > 0 && betting.players_in() > seat_count)
    std::erase_if(totals, [&](int total) { return !goes_all_in(betting, {Action::raise, total}); });
  return totals;
}

TreeMenu usual_in_limit(const Rules& rules) {
  const BetSizes fixed{{BetSize::Kind::least}};
  TreeMenu menu{fixed, fixed, fixed, fixed, fixed};
  if (rules.seats() == seat_count) menu.cap = Street::no_cap;
  return menu;
}

TreeMenu usual_heads_up() {
  return {.opens = parse_bet_sizes("2x, 3x, allin"),
          .three_bets = parse_bet_sizes("100%, allin"),
          .four_bets = parse_bet_sizes("70%, allin"),
          .bets = parse_bet_sizes("33%, 100%, allin"),
          .raises = parse_bet_sizes("70%, allin")};
}

TreeMenu usual_at_a_table(const Rules& rules) {
  constexpr int short_depth = 25;
  constexpr int middle_depth = 50;
  const int depth = std::ranges::min(rules.stacks) / rules.big_blind();
  return {.opens = parse_bet_sizes(depth <= short_depth ? "2x, allin" : "2.5x"),
          .three_bets = parse_bet_sizes(depth <= middle_depth ? "80%, allin" : "100%"),
          .four_bets = parse_bet_sizes("2.3x, allin"),
          .bets = parse_bet_sizes("60%"),
          .raises = parse_bet_sizes("70%")};
}

}  // namespace

TreeMenu TreeMenu::usual(const Rules& rules) {
  const bool is_heads_up = rules.seats() == seat_count;
  TreeMenu menu;
  if (rules.structure == Structure::limit) {
    menu = usual_in_limit(rules);
  } else {
    menu = is_heads_up || rules.stacks.empty() ? usual_heads_up() : usual_at_a_table(rules);
  }
  constexpr int small_blind = 0;
  if (!is_heads_up) menu.limpers = seat_bit(small_blind);
  return menu;
}

std::vector<Move> TreeMenu::moves_in(const Betting& betting) const {
  std::vector<Move> moves;
  if (betting.is_legal(Action::fold)) moves.emplace_back(Action::fold);
  if (may_call(*this, betting)) moves.emplace_back(Action::call);
  for (const int total : totals_in(*this, betting)) moves.emplace_back(Action::raise, total);
  return moves;
}

std::string describe_menu(const TreeMenu& menu, int seats) {
  const auto positions = [&](SeatSet set) -> std::string {
    std::vector<std::string> names;
    for (int seat = 0; seat < seats; ++seat) {
      if ((set & seat_bit(seat)) != 0) names.emplace_back(position_name(position_of(seat, seats)));
    }
    if (names.empty()) return "none";
    return std::ssize(names) == seats ? "all" : join(names, ", ");
  };
  return fmt::format(
      "opens {}; three-bets {}; four-bets {}; bets {}; raises {}; cap {}; limpers {}; callers {}; most players {}",
      to_string(menu.opens), to_string(menu.three_bets), to_string(menu.four_bets), to_string(menu.bets),
      to_string(menu.raises), menu.cap == Street::no_cap ? "none" : std::to_string(menu.cap), positions(menu.limpers),
      positions(menu.callers), menu.most_players);
}

std::vector<Move> push_fold_moves(const Betting& betting) {
  const LegalMoves legal = betting.legal();
  const Move all_in = legal.raise ? Move(Action::raise, legal.max_raise_to) : Move(Action::call);
  if (!legal.fold) return {all_in};
  return {Action::fold, all_in};
}

}  // namespace alphapo
