#include "alphapo/poker/icm.h"

#include <numeric>

#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

using Amounts = std::vector<double>;

void expect_equities(const Amounts& stacks, const Amounts& prizes, const Amounts& expected) {
  const Amounts equities = icm_equities(stacks, prizes);
  ASSERT_EQ(equities.size(), expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) EXPECT_NEAR(equities[i], expected[i], 5e-5);
}

TEST(Icm, AgreesWithPokerKit) {
  expect_equities({50, 30, 20}, {70, 30}, {45.1786, 32.25, 22.5714});
  expect_equities({25, 87, 88}, {50, 30, 20}, {25.6945, 37.0893, 37.2162});
}

TEST(Icm, AgreesWithEveryOrderOfFinishing) {
  const Amounts stacks{3, 14, 1.5, 92, 65, 35};
  const Amounts prizes{40, 25, 25, 10};
  Amounts expected(stacks.size());
  std::vector<int> order{0, 1, 2, 3, 4, 5};
  do {
    double chance = 1;
    double chips = std::accumulate(stacks.begin(), stacks.end(), 0.0);
    for (const int player : order) {
      chance *= stacks[player] / chips;
      chips -= stacks[player];
    }
    for (std::size_t place = 0; place < prizes.size(); ++place) expected[order[place]] += chance * prizes[place];
  } while (std::next_permutation(order.begin(), order.end()));
  expect_equities(stacks, prizes, expected);
}

TEST(Icm, PlayersWithoutChipsShareTheLastPlaces) { expect_equities({0, 10, 0}, {50, 30, 20}, {25, 50, 25}); }

TEST(Icm, RefusesWhatIsNoTournament) {
  EXPECT_ERROR(icm_equities(Amounts{1, 2}, Amounts{30, 70}), "first place down");
  EXPECT_ERROR(icm_equities(Amounts{1, 2}, Amounts{5, 3, 2}), "3 prizes for 2 players");
  EXPECT_ERROR(icm_equities(Amounts{0, 0}, Amounts{1}), "must have chips");
  EXPECT_ERROR(icm_equities(Amounts{-1, 2}, Amounts{1}), "at least 0");
  EXPECT_ERROR(icm_equities(Amounts(23, 1), Amounts{1}), "at most 22");
}

}  // namespace
}  // namespace alphapo::test
