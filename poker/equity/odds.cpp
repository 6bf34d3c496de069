#include "alphapo/poker/odds.h"

#include <algorithm>
#include <numeric>

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/detail/prospects.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo {
namespace {

ByClass<std::int32_t> count_final_classes(CardSet known, CardSet dead) {
  if (known.size() < 2 || known.size() > 7) fail("a player sees two to seven cards, not {}", known.size());
  constexpr std::size_t batch = 2048;
  ByClass<std::int32_t> counts{};
  std::vector<CardSet> hands;
  std::vector<HandValue> values;
  const auto count_hands = [&] {
    values.resize(hands.size());
    evaluate(hands, values);
    for (const HandValue value : values) ++counts[index_of(value.hand_class())];
    hands.clear();
  };
  for_each_combination((CardSet::full_deck() - known - dead).sorted(), 7 - known.size(), known, [&](CardSet hand) {
    hands.push_back(hand);
    if (hands.size() == batch) count_hands();
  });
  count_hands();
  return counts;
}

/// The cards that are part of every hand of a range.
CardSet certain_cards(const Range& range) {
  CardSet cards = CardSet::full_deck();
  for (int hole = 0; hole < hole_count; ++hole) {
    if (range.weights[hole] > 0) cards = cards & all_holes[hole].cards();
  }
  return cards;
}

/// How much of a range can be held beside some cards.
class RangeRoom {
 public:
  explicit RangeRoom(const Range& range) {
    const double total = range.total();
    for (int hole = 0; hole < hole_count; ++hole) {
      const double share = range.weights[hole] / total;
      const std::vector<Card> cards = all_holes[hole].cards().sorted();
      for (const Card card : cards) with_card_[card.index()] += share;
      with_both_[cards[0].index()][cards[1].index()] = with_both_[cards[1].index()][cards[0].index()] = share;
    }
  }

  /// A hand made of two of the cards is taken out twice, and so is put back once.
  double beside(CardSet cards) const {
    double share = 1;
    CardSet earlier;
    for (const Card card : cards) {
      share -= with_card_[card.index()];
      for (const Card other : earlier) share += with_both_[card.index()][other.index()];
      earlier |= card;
    }
    return share < rounding ? 0 : share;
  }

 private:
  static constexpr double rounding = 1e-13;

  std::array<double, card_count> with_card_{};
  std::array<std::array<double, card_count>, card_count> with_both_{};
};

bool favours_no_card(const Range& range, CardSet gone) {
  return std::ranges::count(range.weights, std::ranges::max(range.weights)) == Range::random().without(gone).combos();
}

}  // namespace

ByClass<std::int32_t> final_class_counts(CardSet known) { return count_final_classes(known, {}); }

ByClass<double> final_class_chances(CardSet known) { return final_class_chances(known, {}); }

ByClass<double> final_class_chances(CardSet known, CardSet dead) {
  const ByClass<std::int32_t> counts = count_final_classes(known, dead);
  const double boards = std::accumulate(counts.begin(), counts.end(), 0.0);
  if (boards == 0) fail("the dead cards leave too few to finish the board");
  ByClass<double> chances{};
  for (int c = 0; c < class_count; ++c) chances[c] = counts[c] / boards;
  return chances;
}

ByClass<double> final_class_chances_among(CardSet known, CardSet dead, const std::vector<Range>& others) {
  std::vector<CardSet> held;
  CardSet gone = known | dead;
  for (const Range& range : others) {
    if (range.without(known | dead).combos() == 0) fail("a range has no hand without the known cards");
    held.push_back(certain_cards(range.without(known | dead)));
    gone |= held.back();
  }
  std::vector<RangeRoom> rooms;
  for (std::size_t other = 0; other < others.size(); ++other) {
    const Range range = others[other].without(gone - held[other]);
    if (range.combos() > 1 && !favours_no_card(range, gone)) rooms.emplace_back(range);
  }
  if (rooms.empty()) return final_class_chances(known, gone - known);

  ByClass<double> chances{};
  for_each_combination((CardSet::full_deck() - gone).sorted(), 7 - known.size(), CardSet(), [&](CardSet to_come) {
    double weight = 1;
    for (const RangeRoom& room : rooms) weight *= room.beside(to_come);
    chances[index_of(classify(known | to_come))] += weight;
  });
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  if (total == 0) fail("the dead cards and the ranges leave too few to finish the board");
  for (double& chance : chances) chance /= total;
  return chances;
}

double hand_strength(CardSet hole, CardSet board) { return Prospects(hole, board).against(Range::random()).equity(); }

std::vector<Out> find_outs(CardSet hole, CardSet board) {
  std::vector<Out> outs;
  if (board.size() != 3 && board.size() != 4) return outs;
  for (const Card card : (CardSet::full_deck() - hole - board).sorted()) {
    const HandClass made = classify(hole | board | card), shared = classify(board | card);
    const bool only_pairs_board = made == HandClass::two_pair && shared > classify(board);
    if (made > classify(hole | board) && made > shared && !only_pairs_board) outs.push_back({card, made});
  }
  return outs;
}

Odds odds(const OddsQuery& query, const Execution& execution) {
  if (query.opponents < 1 || query.opponents >= max_players)
    fail("there must be 1 to {} opponents, not {}", max_players - 1, query.opponents);
  if (!query.board.empty() && (query.board.size() < 3 || query.board.size() > 5))
    fail("a board has 0, 3, 4 or 5 cards, not {}", query.board.size());
  require_disjoint(std::array{query.hole, query.board, query.dead});
  const CardSet seen = query.hole | query.board | query.dead;
  if (query.against.combos() > 0 && query.against.without(seen).combos() == 0)
    fail("every hand of the opponents' range needs one of your cards, the board's or the dead ones ({})",
         to_string(seen));
  std::vector<Range> ranges(query.opponents + 1, query.against);
  ranges[0] = Range::only(query.hole);
  const EquityResult result =
      equity({ranges, query.board, query.dead, query.method, query.samples, query.seed}, execution);

  const CardSet known = query.hole | query.board;
  const CardSet gone = query.dead | certain_cards(query.against.without(seen));
  std::vector<Out> outs = find_outs(query.hole, query.board);
  std::erase_if(outs, [&](const Out& out) { return gone.contains(out.card); });
  const ByClass<double> classes = final_class_chances_among(known, query.dead, {ranges.begin() + 1, ranges.end()});
  return {result.players[0], result.exact, classes, outs, card_count - (known | gone).size()};
}

}  // namespace alphapo
