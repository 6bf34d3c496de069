#include "alphapo/model/lookahead.h"

#include "alphapo/poker/detail/combinations.h"
#include "alphapo/tests/support/networks.h"
#include "alphapo/tests/support/plain_evaluator.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

using Counts = ByClass<std::int32_t>;

// Enumerated with OMPEval.
const std::vector<std::pair<const char*, Counts>> after_the_flop{
    {"AhKh Qh7h2c", {243, 360, 78, 13, 9, 377, 0, 0, 0, 1}}, {"9c8c 7d6s2h", {240, 396, 90, 15, 340, 0, 0, 0, 0, 0}},
    {"5d5s 5cKdKs", {0, 0, 0, 0, 0, 0, 1034, 47, 0, 0}},     {"Ac2d 3h4s9c", {336, 462, 90, 15, 178, 0, 0, 0, 0, 0}},
    {"AhKh Qh7h2cJh", {0, 0, 0, 0, 0, 45, 0, 0, 0, 1}},      {"Tc9d 8s7hKd2c", {20, 18, 0, 0, 8, 0, 0, 0, 0, 0}},
    {"QsQd Qh4c4d9sAc", {0, 0, 0, 0, 0, 0, 1, 0, 0, 0}}};
const std::vector<std::pair<const char*, Counts>> before_the_flop{
    {"AsAh", {0, 762300, 840456, 249458, 25816, 41562, 181104, 17848, 122, 94}},
    {"AsKs", {386130, 916776, 469092, 92004, 65508, 138296, 47124, 2668, 78, 1084}},
    {"AsKh", {417780, 965568, 480080, 93808, 69954, 41562, 47124, 2668, 122, 94}},
    {"JdTd", {335805, 859656, 461163, 90321, 182565, 135238, 47124, 2668, 3136, 1084}},
    {"7c2h", {418770, 974592, 482790, 94380, 56658, 41431, 47124, 2668, 343, 4}}};

TEST(Lookahead, BuiltInNetworkGivesTheTrueCounts) {
  for (const auto& [known, counts] : after_the_flop)
    EXPECT_EQ(Lookahead::builtin().frequencies(cards(known)).counts, counts) << known;
  EXPECT_EQ(Lookahead::builtin().frequencies(cards(before_the_flop[0].first)).counts, before_the_flop[0].second);
}

TEST(ExhaustiveLookahead, StartingHandsHaveTheTrueCountsAloneAndAllTogether) {
  for (const Lookahead& lookahead : {Lookahead::builtin(), Lookahead::oracle()}) {
    for (int pass = 0; pass < 2; ++pass) {
      for (const auto& [known, counts] : before_the_flop)
        EXPECT_EQ(lookahead.frequencies(cards(known)).counts, counts) << known;
    }
    EXPECT_TRUE(lookahead.ignores_suit_names());
  }
}

TEST(Lookahead, WeakNetworkGetsTheCountsOfTwentyOnePassesACompletion) {
  const Classifier network = weak_network();
  const Lookahead lookahead(network);
  for (const auto& [text, true_counts] : after_the_flop) {
    const CardSet known = cards(text);
    Counts direct{};
    for_each_combination(CardSet::full_deck() - known, 7 - known.size(), [&](CardSet rest) {
      HandClass highest = HandClass::high_card;
      for_each_five(known | rest, [&](const FiveCards& hand) {
        highest = std::max(highest, verdict(network.logits({&hand, 1})[0]));
      });
      ++direct[index_of(highest)];
    });
    EXPECT_EQ(lookahead.frequencies(known).counts, direct) << text;
  }
  EXPECT_NE(lookahead.frequencies(cards(after_the_flop[0].first)).counts, after_the_flop[0].second);
  EXPECT_FALSE(lookahead.ignores_suit_names());
}

}  // namespace
}  // namespace alphapo::test
