#include "alphapo/poker/pots.h"

#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

/// One street of no-limit with blinds of 1 and 2.
Rules game_with_stacks(const std::vector<int>& stacks) {
  Rules rules{.name = "one street", .structure = Structure::no_limit, .stacks = stacks};
  rules.blinds = {1, 2};
  rules.blinds.resize(stacks.size());
  rules.streets = {{.bet_size = 2, .max_raises = Street::no_cap, .first_seat = 2}};
  rules.validate();
  return rules;
}

const HandValue strong = evaluate(cards("AsAhAdKsKh"));
const HandValue middling = evaluate(cards("QsQh7d5s2h"));
const HandValue weak = evaluate(cards("9s7h5d3s2c"));

TEST(Pots, AShortStackWinsOnlyWhatItMatched) {
  const Rules rules = game_with_stacks({10, 30, 100});
  const Betting betting(rules, "r100cc");
  const Pots pots(betting);

  ASSERT_EQ(pots.pots().size(), 2);
  EXPECT_EQ(pots.pots()[0].chips, 30);
  EXPECT_EQ(pots.pots()[0].contenders, 0b111);
  EXPECT_EQ(pots.pots()[1].chips, 40);
  EXPECT_EQ(pots.pots()[1].contenders, 0b110);
  EXPECT_EQ(pots.uncalled(2), 70);
  EXPECT_EQ(pots.payoffs({strong, middling, weak}), (BySeat<double>{20, 10, -30}));
  EXPECT_EQ(pots.payoffs({weak, middling, strong}), (BySeat<double>{-10, -30, 40}));
}

TEST(Pots, TheBestHandWinsNothingOnceFolded) {
  const Rules rules = game_with_stacks({50, 50, 50});
  const Betting betting(rules, "r6fc");
  EXPECT_EQ(Pots(betting).payoffs({strong, weak, middling}), (BySeat<double>{-1, -6, 7}));
}

TEST(Pots, AnOddChipGoesLeftOfTheButtonOrIsDivided) {
  const Rules rules = game_with_stacks({50, 50, 50});
  const Betting betting(rules, "r6fc");
  const Pots pots(betting);
  EXPECT_EQ(pots.payoffs({weak, strong, strong}, OddChips::left_of_button), (BySeat<double>{-1, 1, 0}));
  EXPECT_EQ(pots.payoffs({weak, strong, strong}, OddChips::fractions), (BySeat<double>{-1, 0.5, 0.5}));
}

}  // namespace
}  // namespace alphapo::test
