#include "alphapo/bot/detail/standing.h"

#include <algorithm>

#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/evaluator.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline bot {
namespace {

std::uint32_t preflop_strength(CardSet hole) {
  constexpr double steps = 1e9;  // enough to keep any two equities apart
  static const std::array<std::uint32_t, hole_count> strengths = [] {
    std::array<std::uint32_t, hole_count> all{};
    for (int index = 0; index < hole_count; ++index)
      all[index] = static_cast<std::uint32_t>(steps * preflop_chances(starting_hand_of(all_holes[index])).equity());
    return all;
  }();
  return strengths[hole_index(hole)];
}

/// Counts hands, and those among them that hold each card.
class HoleCount {
 public:
  void add(Hole hole) {
    ++all_;
    ++with_card_[hole.low.index()];
    ++with_card_[hole.high.index()];
  }
  /// Those that share no card with `hole`. If it was itself added, it is taken off twice, so this is one too few.
  int apart_from(Hole hole) const { return all_ - with_card_[hole.low.index()] - with_card_[hole.high.index()]; }

 private:
  int all_ = 0;
  std::array<int, card_count> with_card_{};
};

}  // namespace

std::uint32_t strength_so_far(const Rules& rules, CardSet hole, CardSet board) {
  return board.empty() && rules.is_holdem() ? preflop_strength(hole) : evaluate(hole | board).bits();
}

std::vector<CardSet> hands_without(const Rules& rules, CardSet gone) {
  std::vector<CardSet> hands;
  for_each_combination(rules.deck() - gone, rules.hole_cards, [&](CardSet hand) { hands.push_back(hand); });
  return hands;
}

Standing::Standing(const Rules& rules, CardSet hole, CardSet board) {
  const std::uint32_t own = strength_so_far(rules, hole, board);
  const std::vector<CardSet> others = hands_without(rules, hole | board);
  int weaker = 0;
  int equal = 0;
  for (const CardSet other : others) {
    const std::uint32_t strength = strength_so_far(rules, other, board);
    weaker += strength < own ? 1 : 0;
    equal += strength == own ? 1 : 0;
  }
  beats = weaker / static_cast<double>(others.size());
  ties = equal / static_cast<double>(others.size());
}

std::vector<Standing> all_standings(const Rules& rules, CardSet board) {
  std::vector<std::pair<std::uint32_t, int>> ranked;
  for (int hole = 0; hole < hole_count; ++hole) {
    const CardSet cards = all_holes[hole].cards();
    if (!cards.intersects(board)) ranked.emplace_back(strength_so_far(rules, cards, board), hole);
  }
  std::ranges::sort(ranked);

  const int unseen = card_count - board.size() - 2;
  const double others = unseen * (unseen - 1) / 2.0;
  std::vector<Standing> standings(hole_count);
  HoleCount weaker;
  for (auto first = ranked.begin(); first != ranked.end();) {
    const auto last = std::ranges::upper_bound(first, ranked.end(), std::pair(first->first, hole_count));
    const std::span level(first, last);
    HoleCount equal;
    for (const auto& [strength, hole] : level) equal.add(all_holes[hole]);
    for (const auto& [strength, hole] : level) {
      standings[hole].beats = weaker.apart_from(all_holes[hole]) / others;
      standings[hole].ties = (equal.apart_from(all_holes[hole]) + 1) / others;
    }
    for (const auto& [strength, hole] : level) weaker.add(all_holes[hole]);
    first = last;
  }
  return standings;
}

}  // namespace alphapo::inline bot
