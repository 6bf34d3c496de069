#include "alphapo/bot/consult.h"
#include "alphapo/bot/detail/range_moves.h"
#include "alphapo/bot/detail/standing.h"
#include "alphapo/bot/equilibrium_bot.h"
#include "alphapo/bot/search_bot.h"
#include "alphapo/poker/games.h"
#include "alphapo/tests/support/support.h"
#include "alphapo/train/solve_table.h"

namespace alphapo::test {
namespace {

/// Hardly trained, so that its buckets make every kind of move.
const SizedStrategy& raw_strategy() {
  static const SizedStrategy strategy = [] {
    TableSolveSettings settings;
    settings.rules = game_rules("no-limit", 2, 30);
    settings.iterations = 4000;
    return solve_table(settings, {.threads = 1}).strategy;
  }();
  return strategy;
}

Advice advice_of(Bot& bot, CardSet hole, std::string_view board, std::string_view history) {
  const Betting betting(raw_strategy().rules(), history);
  return consult(bot, {betting.to_act(), hole, CardList(parse_cards(board)), betting});
}

TEST(SizedBot, TheRealCardsAndPriceOverruleTheTree) {
  const std::unique_ptr<Bot> bot = make_sized_equilibrium_bot(raw_strategy());
  EXPECT_EQ(advice_of(*bot, cards("7c2d"), "AsKsQsJsTs", "cc/cc/cc/r3000").mix.fold, 0);
  EXPECT_EQ(advice_of(*bot, cards("7c2d"), "", "r2900r3000").mix.fold, 0);
  EXPECT_EQ(advice_of(*bot, cards("3c2d"), "AsKs9h8d6c", "cc/cc/cc/r230").mix.call, 0);
  EXPECT_EQ(advice_of(*bot, cards("Tc7d"), "AsKs9h8d6c", "cc/cc/cc/r230").mix.raise, 1);
}

TEST(SizedBot, ItAnswersForAWholeRangeAsForEachHand) {
  const std::unique_ptr<Bot> bot = make_sized_equilibrium_bot(raw_strategy());
  const Rules& rules = raw_strategy().rules();
  using Situation = std::pair<std::string_view, std::string_view>;
  for (const Situation& situation :
       {Situation{"", "r240"}, Situation{"Ks8s8d", "r240c/r500"}, Situation{"Ks8s8d2s5h", "r240c/cc/r400c/r500"}}) {
    const CardList board(parse_cards(situation.first));
    const Betting betting(rules, situation.second);
    const std::vector<CardSet> hands = hands_without(rules, board.set());
    const std::vector<ActionMix> mixes = RangeMoves(*bot, betting.street(), board, hands).mixes(betting);
    const std::vector<Standing> standings = all_standings(rules, board.set());
    for (std::size_t hand = 0; hand < hands.size(); hand += 3) {
      const Standing plain(rules, hands[hand], board.set());
      ASSERT_EQ(standings[hole_index(hands[hand])].beats, plain.beats);
      ASSERT_EQ(standings[hole_index(hands[hand])].ties, plain.ties);
      ASSERT_EQ(mixes[hand], advice_of(*bot, hands[hand], situation.first, situation.second).mix);
    }
  }
}

TEST(SizedBot, SearchOnTopOfItBetsTheBestHandAndFoldsTheWorst) {
  const Player base{"raw", [] { return make_sized_equilibrium_bot(raw_strategy()); }};
  const std::unique_ptr<Bot> bot = search_player(base, raw_strategy().rules(), {.from_river = true}).make();
  EXPECT_GT(advice_of(*bot, cards("Tc7d"), "AsKs9h8d6c", "cc/cc/cc/c").mix.raise, 0.95);
  EXPECT_LT(advice_of(*bot, cards("3c2d"), "AsKs9h8d6c", "cc/cc/cc/r300").mix.call, 0.05);
}

}  // namespace
}  // namespace alphapo::test
