#include "alphapo/poker/odds.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/detail/prospects.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo {

ByClass<std::int32_t> final_class_counts(CardSet known) {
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
  for_each_combination((CardSet::full_deck() - known).sorted(), 7 - known.size(), known, [&](CardSet hand) {
    hands.push_back(hand);
    if (hands.size() == batch) count_hands();
  });
  count_hands();
  return counts;
}

ByClass<double> final_class_chances(CardSet known) {
  const ByClass<std::int32_t> counts = final_class_counts(known);
  ByClass<double> chances{};
  for (int c = 0; c < class_count; ++c)
    chances[c] = static_cast<double>(counts[c]) / choose(card_count - known.size(), 7 - known.size());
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
  require_disjoint(std::array{query.hole, query.board});
  std::vector<Range> ranges(query.opponents + 1, Range::random());
  ranges[0] = Range::only(query.hole);
  const EquityResult result = equity({ranges, query.board, {}, query.method, query.samples, query.seed}, execution);
  return {result.players[0], result.exact, final_class_chances(query.hole | query.board),
          find_outs(query.hole, query.board)};
}

}  // namespace alphapo
