#include "alphapo/bot/detail/standing.h"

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

}  // namespace alphapo::inline bot
