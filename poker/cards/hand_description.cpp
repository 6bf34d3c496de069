#include "alphapo/poker/hand_description.h"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/detail/rank_multisets.h"

namespace alphapo {
namespace {

constexpr std::array<std::string_view, rank_count> rank_names{
    "deuce", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"};

std::string plural(int rank) { return std::string(rank_names[rank]) + (rank_names[rank] == "six" ? "es" : "s"); }

/// The ranks that matter: those that make the hand, then the kickers, each from the highest down.
std::vector<int> telling_ranks(HandValue value) {
  std::vector<int> ranks;
  for (const unsigned mask : {value.made_ranks(), value.kicker_ranks()}) {
    for (int rank = rank_count - 1; rank >= 0; --rank) {
      if ((mask >> rank & 1) != 0) ranks.push_back(rank);
    }
  }
  return ranks;
}

/// All the values that five cards can have under one way of valuing them, from the lowest up.
class Ladder {
 public:
  explicit Ladder(HandValue (*value_of)(CardSet)) {
    for (const RankMultiset& ranks : rank_multisets(5)) {
      const CardSet hand = ranks.unsuited();
      if (hand.size() == 5) values_.push_back(value_of(hand));
      CardSet suited;
      for (const Card card : hand) suited |= Card(card.rank(), 0);
      if (suited.size() == 5) values_.push_back(value_of(suited));
    }
    std::sort(values_.begin(), values_.end());
    values_.erase(std::unique(values_.begin(), values_.end()), values_.end());
  }

  /// Counted from 1.
  int place_of(HandValue value) const {
    const auto found = std::lower_bound(values_.begin(), values_.end(), value);
    if (found == values_.end() || *found != value) fail("only a hand of five cards or more has a rank");
    return static_cast<int>(found - values_.begin()) + 1;
  }

 private:
  std::vector<HandValue> values_;
};

HandValue ace_to_five_value(CardSet hand) {
  RankMultiset ranks;
  for (const Card card : hand) ranks = ranks.with((card.rank() + 1) % rank_count);
  const CardSet shifted = ranks.unsuited();
  if (const HandValue value = evaluate(shifted); value.hand_class() != HandClass::straight) return value;
  unsigned mask = 0;
  for (const Card card : shifted) mask |= 1U << card.rank();
  return {HandValue::up_to_pair, 0, mask};
}

HandValue deuce_to_seven_value(CardSet hand) {
  constexpr unsigned five_high = 1 << 3, wheel = 0x100f;
  const HandValue value = evaluate(hand);
  if (value == HandValue(HandValue::straight, five_high, 0)) return {HandValue::up_to_pair, 0, wheel};
  return value == HandValue(HandValue::straight_flush, five_high, 0) ? HandValue(HandValue::flush, 0, wheel) : value;
}

CardSet exactly_five(CardSet hand) {
  if (hand.size() != 5) fail("a low hand has 5 cards, not {}", hand.size());
  return hand;
}

}  // namespace

int hand_rank(HandValue value) {
  static const Ladder ladder(evaluate);
  return distinct_hand_values + 1 - ladder.place_of(value);
}

std::uint32_t shark_value(HandValue value) {
  std::vector<int> ranks = telling_ranks(value);
  ranks.resize(5);
  std::uint32_t digits = index_of(std::min(value.hand_class(), HandClass::straight_flush));
  for (const int rank : ranks) digits = digits << 4 | rank;
  return digits;
}

std::string describe(HandValue value) {
  const std::vector<int> ranks = telling_ranks(value);
  if (ranks.empty()) return "no cards";
  const auto from = [&](std::size_t first) {
    std::vector<std::string> names;
    for (std::size_t i = first; i < ranks.size(); ++i) names.emplace_back(rank_names[ranks[i]]);
    return join(names, "-");
  };
  const auto kickers = [&](std::size_t first) {
    return first >= ranks.size() ? "" : fmt::format(", {} kicker{}", from(first), first + 1 == ranks.size() ? "" : "s");
  };
  const std::string_view name = class_names[index_of(value.hand_class())];
  switch (value.hand_class()) {
    case HandClass::pair:
    case HandClass::three_of_a_kind:
    case HandClass::four_of_a_kind: return fmt::format("{}, {}{}", name, plural(ranks[0]), kickers(1));
    case HandClass::two_pair:
      return fmt::format("{}, {} and {}{}", name, plural(ranks[0]), plural(ranks.at(1)), kickers(2));
    case HandClass::full_house: return fmt::format("{}, {} full of {}", name, plural(ranks[0]), plural(ranks.at(1)));
    case HandClass::straight:
    case HandClass::straight_flush: return fmt::format("{}, {} high", name, rank_names[ranks[0]]);
    case HandClass::royal_flush: return std::string(name);
    default: return fmt::format("{}, {}", name, from(0));
  }
}

FiveCards best_five(CardSet cards) {
  if (cards.size() < 5 || cards.size() > 7)
    fail("a hand has five to seven cards, and {} has {}", in_quotes(to_string(cards)), cards.size());
  const HandValue value = evaluate(cards);
  CardSet best;
  for_each_combination(cards, 5, [&](CardSet five) { best = evaluate(five) == value ? five : best; });

  const std::vector<int> ranks = telling_ranks(value);
  const auto place = [&](Card card) {
    if (ranks.size() == 1) return (ranks[0] - card.rank() + rank_count) % rank_count;  // down a straight, to a low ace
    return static_cast<int>(std::ranges::find(ranks, card.rank()) - ranks.begin());
  };
  FiveCards five;
  std::ranges::reverse_copy(best.sorted(), five.begin());
  std::ranges::stable_sort(five, {}, place);
  return five;
}

int ace_to_five_rank(CardSet hand) {
  static const Ladder ladder(ace_to_five_value);
  return ladder.place_of(ace_to_five_value(exactly_five(hand)));
}

int deuce_to_seven_rank(CardSet hand) {
  static const Ladder ladder(deuce_to_seven_value);
  return ladder.place_of(deuce_to_seven_value(exactly_five(hand)));
}

}  // namespace alphapo
