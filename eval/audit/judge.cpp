#include "alphapo/eval/audit/judge.h"

#include <algorithm>

#include "alphapo/bot/detail/standing.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/starting_hand.h"
#include "alphapo/poker/summed_hand.h"

namespace alphapo::inline eval {
namespace {

/// Every complete board without a card of `hole`, or none if more than two cards are to come.
std::vector<SummedHand> complete_boards(const Rules& rules, CardSet hole, CardSet board) {
  constexpr int most_to_come = 2;
  const int to_come = rules.board_size(rules.street_count() - 1) - board.size();
  std::vector<SummedHand> boards;
  if (to_come > most_to_come) return boards;
  for_each_combination(rules.deck() - hole - board, to_come, [&](CardSet rest) { boards.emplace_back(board | rest); });
  return boards;
}

double preflop_equity_against(CardSet hole, std::span<const CardSet> others) {
  const auto starting_hand = [](CardSet hand) { return starting_hand_of(all_holes[hole_index(hand)]); };
  double sum = 0;
  for (const CardSet other : others) sum += preflop_chances(starting_hand(hole), starting_hand(other)).equity();
  return sum / static_cast<double>(others.size());
}

}  // namespace

std::vector<CardSet> hands_by_strength(const Rules& rules, CardSet board, CardSet gone) {
  std::vector<std::pair<std::uint32_t, std::uint64_t>> ranked;
  for (const CardSet hand : hands_without(rules, board | gone))
    ranked.emplace_back(strength_so_far(rules, hand, board), hand.bits());
  std::ranges::sort(ranked, std::greater());
  std::vector<CardSet> hands(ranked.size());
  std::ranges::transform(ranked, hands.begin(), [](const auto& entry) { return CardSet::from_bits(entry.second); });
  return hands;
}

bool cannot_lose(const Rules& rules, CardSet hole, CardSet board) {
  const std::vector<SummedHand> boards = complete_boards(rules, hole, board);
  if (boards.empty()) return false;
  const std::vector<CardSet> others = hands_without(rules, hole | board);
  const auto is_safe = [&](const SummedHand& complete) {
    const CardSet cards = complete.cards();
    const HandValue own = evaluate(hole | cards);
    return std::ranges::none_of(
        others, [&](CardSet other) { return !other.intersects(cards) && evaluate(other | cards) > own; });
  };
  return std::ranges::all_of(boards, is_safe);
}

std::optional<double> equity_against(const Rules& rules, CardSet hole, CardSet board, std::span<const CardSet> others) {
  if (board.empty() && rules.is_holdem()) return preflop_equity_against(hole, others);
  const std::vector<SummedHand> boards = complete_boards(rules, hole, board);
  if (boards.empty()) return std::nullopt;
  const std::vector<SummedHand> opponents(others.begin(), others.end());
  const SummedHand own_cards(hole);
  std::int64_t half_pots = 0;
  std::int64_t showdowns = 0;
  for (const SummedHand& complete : boards) {
    const HandValue own = evaluate(complete + own_cards);
    for (const SummedHand& opponent : opponents) {
      if (opponent.cards().intersects(complete.cards())) continue;
      const HandValue other = evaluate(complete + opponent);
      half_pots += (own > other ? 1 : 0) + (own >= other ? 1 : 0);
      ++showdowns;
    }
  }
  return static_cast<double>(half_pots) / static_cast<double>(2 * showdowns);
}

}  // namespace alphapo::inline eval
