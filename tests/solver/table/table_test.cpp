#include "alphapo/poker/games.h"
#include "alphapo/poker/table_setup.h"
#include "alphapo/solver/detail/translation.h"
#include "alphapo/solver/payoff.h"
#include "alphapo/solver/tree_menu.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

Rules rules_with_stacks(const std::vector<double>& stacks) {
  std::vector<std::string> notes;
  return table_rules({"no-limit", static_cast<int>(stacks.size()), stacks}, notes);
}

/// The higher number wins.
BySeat<HandValue> ranked(const std::vector<unsigned>& strengths) {
  BySeat<HandValue> values{};
  for (std::size_t seat = 0; seat < strengths.size(); ++seat)
    values[seat] = {HandValue::up_to_pair, 0, strengths[seat]};
  return values;
}

TEST(Payoff, RakeComesFromTheMatchedPotOnceThereIsAFlop) {
  const Rules rules = game_rules("no-limit");
  const Payoff payoff{.rake = {.share = 0.05, .cap = 300}};
  EXPECT_DOUBLE_EQ(payoff.of(Betting(rules, "r300f"), {})[1], 1);
  EXPECT_DOUBLE_EQ(payoff.of(Betting(rules, "r300c/r900f"), {})[0], 3 - 0.3);
  const BySeat<double> all_in = payoff.of(Betting(rules, "r10000c"), ranked({1, 2}));
  EXPECT_DOUBLE_EQ(all_in[0], -100);
  EXPECT_DOUBLE_EQ(all_in[1], 97);
}

TEST(Payoff, OfTwoWhoBustTogetherTheLargerStackRanksHigher) {
  const Rules rules = rules_with_stacks({5, 10, 20});
  const BySeat<double> prizes = Payoff{.prizes = {50, 30, 20}}.of(Betting(rules, "r2000cc"), ranked({2, 1, 3}));
  EXPECT_DOUBLE_EQ(prizes[0], 20);
  EXPECT_DOUBLE_EQ(prizes[1], 30);
  EXPECT_DOUBLE_EQ(prizes[2], 50);
}

std::string menu_after(const Rules& rules, std::string_view history) {
  std::string text;
  for (const Move move : TreeMenu::usual(rules).moves_in(Betting(rules, history)))
    text += action_name(move.action)[0] + (move.to > 0 ? std::to_string(move.to) : "");
  return text;
}

TEST(TreeMenu, AtSixSeatsOnlyTheSmallBlindLimpsAndThreeSeeAFlop) {
  const Rules rules = game_rules("no-limit", 6);
  EXPECT_EQ(menu_after(rules, ""), "fr250");
  EXPECT_EQ(menu_after(rules, "ffff"), "fcr250");
  EXPECT_EQ(menu_after(rules, "r250"), "fcr900");
  EXPECT_EQ(menu_after(rules, "r250cc"), "fr1400");
  EXPECT_EQ(menu_after(rules, "r250r900"), "fr2070r10000");
  EXPECT_EQ(menu_after(rules, "r250r900ffff"), "fcr2070r10000");
  EXPECT_EQ(menu_after(rules, "r250r900r10000cc"), "fc");
}

TEST(TreeMenu, ASizeThatLeavesLittleBehindIsAllIn) {
  EXPECT_EQ(menu_after(game_rules("no-limit", 2, 4), ""), "fcr200r400");
}

TEST(Translation, FollowsThePseudoHarmonicRule) {
  // The paper's example: between half the pot and the pot, the median is 5/7 of it.
  const std::vector sizes{0.0, 0.5, 1.0};
  const Neighbours median = neighbours_of(5.0 / 7, sizes);
  EXPECT_EQ(median.lower, 1);
  EXPECT_EQ(median.upper, 2);
  EXPECT_NEAR(median.chance_of_lower, 0.5, 1e-12);
  EXPECT_EQ(neighbours_of(0.5, sizes).chance_of_lower, 1);
  EXPECT_EQ(neighbours_of(9, sizes).lower, 2);
}

TEST(Translation, KeepsEveryLineThatABetMightCountAs) {
  const Rules rules = game_rules("no-limit");
  const TreeMenu menu = TreeMenu::usual(rules);
  const MoveTree tree(Betting(rules), MoveChooser([&](const Betting& betting) { return menu.moves_in(betting); }),
                      max_streets);
  const Translator translator(tree, rules);

  tree.for_each_node(Betting(rules), [&](int node, const Betting& betting) {
    if (tree[node].kind != MoveTree::Kind::decision) return;
    const std::vector<TreeLine> lines = translator.lines_of(betting);
    ASSERT_EQ(lines.size(), 1);
    ASSERT_EQ(lines[0].node, node);
  });

  // 250 adds 3/4 of the pot, between 1/2 and 1. So it counts as 200 with the chance (1/4)(3/2) / ((1/2)(7/4)).
  const std::vector<TreeLine> lines = translator.lines_of(Betting(rules, "r250"));
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(tree[lines[1].node].move.to, 200);
  EXPECT_NEAR(lines[1].weight, 3.0 / 7, 1e-12);

  // Of the pot and all-in, only the first leaves a flop to play.
  const std::vector<TreeLine> after_call = translator.lines_of(Betting(rules, "r1000c/"));
  ASSERT_EQ(after_call.size(), 1);
  EXPECT_EQ(after_call[0].weight, 1);
}

}  // namespace
}  // namespace alphapo::test
