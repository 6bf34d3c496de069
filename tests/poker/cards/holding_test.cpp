#include "alphapo/poker/holding.h"

#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

TEST(Holding, AMadeHandCountsOnlyWhatTheHoleCardsAdd) {
  const std::vector<std::array<std::string_view, 3>> cases{
      {"8c8h", "Ks8d5d", "set"},          {"Ac8h", "8s8d5d", "trips"},       {"Kc5h", "Ks8d5d", "two pair"},
      {"AcAh", "Ks8d5d", "overpair"},     {"Kc2h", "Ks8d8c", "top pair"},    {"QcQh", "Ks8d5d", "weaker pair"},
      {"Ac5h", "Ks8d5d", "weaker pair"},  {"AcQh", "Ks8d8c", "ace high"},    {"QcJh", "8s8d8c", "no pair"},
      {"2c2h", "8s8d8c", "full house"},   {"3c2h", "9s8d7c6h5d", "no pair"}, {"Tc2h", "9s8d7c6h5d", "straight"},
      {"AcKh", "8s8d8c8h2d", "ace high"}, {"Ad2d", "Kd8d5d", "flush"},       {"Ad2d", "3d4d5d", "straight flush"}};
  for (const auto& [hole, board, name] : cases)
    EXPECT_EQ(name_of(made_hand_of(cards(hole), cards(board))), name) << hole << " on " << board;
}

TEST(Holding, ADrawNeedsAHoleCardAndACardToCome) {
  using enum Draw;
  EXPECT_EQ(draws_of(cards("7d6d"), cards("Ks8d5d")), (std::vector{flush, straight, open_ended, combo}));
  EXPECT_EQ(draws_of(cards("Ac2d"), cards("Ks4d3d")), (std::vector{straight, gutshot, backdoor_flush}));
  EXPECT_EQ(draws_of(cards("2c2h"), cards("9d8d7d6d")), std::vector<Draw>());
  EXPECT_EQ(draws_of(cards("7d6d"), cards("Ks8d5d2c2h")), std::vector<Draw>());
}

}  // namespace
}  // namespace alphapo::test
