#include "alphapo/model/detail/bayes_network.h"

#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

TEST(HandTypes, SplitHighCardsAndPairsFiveWays) {
  const std::vector<std::pair<const char*, int>> known{{"9s2d", 0}, {"Ts2d", 1},      {"Js2d", 1},
                                                       {"As2d", 4}, {"9s9dAc", 5},    {"QsQd", 7},
                                                       {"AsAd", 9}, {"2s2d3s3d", 10}, {"AsKsQsJsTs", 16}};
  for (const auto& [hand, type] : known) EXPECT_EQ(hand_type(evaluate(cards(hand))), type) << hand;
}

TEST(BayesNetwork, InferenceEqualsTheBruteForceJoint) {
  const BayesNetwork& network = BayesNetwork::builtin();
  Rng rng(2);
  for (int trial = 0; trial < 40; ++trial) {
    BayesNetwork::Evidence seen{trial % 4, static_cast<int>(rng.below(10)), static_cast<int>(rng.below(17))};
    for (double& chance : seen.action_likelihood) chance = 0.01 + rng.uniform();
    double total = 0, win = 0;
    ByHandType finals{};
    for (int cell = 0; cell < 17 * 17 * 17; ++cell) {
      const int now = cell % 17, own = cell / 17 % 17, last = cell / 289;
      const double joint = network.row(seen.street, BayesNetwork::opponent_type, seen.board, seen.own)[now] *
                           seen.action_likelihood[now] *
                           network.row(seen.street, BayesNetwork::own_final, seen.board, seen.own)[own] *
                           network.row(seen.street, BayesNetwork::opponent_final, now, own)[last];
      total += joint;
      finals[last] += joint;
      win += own > last ? joint : own == last ? joint / 2 : 0;
    }
    EXPECT_NEAR(network.infer(seen).win, win / total, 1e-12);
    for (int type = 0; type < 17; ++type)
      EXPECT_NEAR(network.infer(seen).opponent_final[type], finals[type] / total, 1e-12);
  }
}

TEST(BayesNetwork, BuiltInTablesKnowHowAcesEnd) {
  const ByHandType finals = BayesNetwork::builtin().row(0, BayesNetwork::own_final, 0, 9);
  EXPECT_NEAR(finals[9], 762'300.0 / 2'118'760, 0.006);
  EXPECT_NEAR(finals[10], 840'456.0 / 2'118'760, 0.006);
}

}  // namespace
}  // namespace alphapo::test
