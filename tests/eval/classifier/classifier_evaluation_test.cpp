#include "alphapo/eval/classifier_evaluation.h"

#include <cmath>

#include "alphapo/base/random.h"
#include "alphapo/eval/classifier/roc_builder.h"
#include "alphapo/eval/margin.h"
#include "alphapo/tests/support/support.h"

namespace alphapo::test {
namespace {

TEST(Confusion, FiguresFollowTheirDefinitions) {
  ConfusionMatrix matrix;
  matrix.counts[0] = {8, 2};
  matrix.counts[1] = {1, 3};
  matrix.counts[2] = {1};
  EXPECT_DOUBLE_EQ(matrix.accuracy(), 11.0 / 15);
  EXPECT_DOUBLE_EQ(matrix.precision(1), 0.6);
  EXPECT_DOUBLE_EQ(matrix.recall(1), 0.75);
  EXPECT_DOUBLE_EQ(matrix.f1(1), 2 * 0.6 * 0.75 / 1.35);
  EXPECT_TRUE(std::isnan(matrix.precision(2)));
  EXPECT_EQ(matrix.recall(2), 0);
  EXPECT_TRUE(std::isnan(matrix.recall(3)));
}

TEST(Roc, AreaIsTheChanceThatAPositiveOutscoresANegativeWithTiesHalved) {
  Rng rng(1);
  RocBuilder builder;
  std::array<std::vector<float>, 2> scores;
  for (int i = 0; i < 600; ++i) {
    const int positive = i % 3 == 0 ? 1 : 0;
    scores[positive].push_back(static_cast<float>(rng.below(8) + 3 * positive) / 10);
    builder.add(scores[positive].back(), positive == 1);
  }
  double wins = 0;
  for (const float positive : scores[1]) {
    for (const float negative : scores[0]) wins += positive > negative ? 1 : positive == negative ? 0.5 : 0;
  }
  EXPECT_NEAR(builder.curve().auc, wins / (200 * 400), 1e-12);
}

TEST(Roc, EqualScoresMakeTheDiagonal) {
  RocBuilder builder;
  for (const bool positive : {true, true, false}) builder.add(0.5F, positive);
  EXPECT_EQ(builder.curve().auc, 0.5);
  for (const RocPoint& point : builder.curve().points) EXPECT_EQ(point.true_positive_rate, point.false_positive_rate);
}

TEST(Roc, AClassWithNoExamplesHasNoArea) {
  RocBuilder builder;
  builder.add(0.2F, false);
  EXPECT_TRUE(std::isnan(builder.curve().auc));
}

TEST(Roc, BinnedScoresKeepTheKnownArea) {
  RocBuilder builder;
  constexpr int count = 300'000;
  for (int i = 0; i < count; ++i) {
    const double quantile = (i + 0.5) / count;
    builder.add(static_cast<float>(quantile), false);
    builder.add(static_cast<float>(std::sqrt(quantile)), true);
  }
  EXPECT_NEAR(builder.curve().auc, 2.0 / 3, 1e-6);
  EXPECT_NEAR(builder.curve().true_positive_rate_at(0.5), 0.75, 0.01);
}

TEST(ExhaustiveClassifier, BuiltInOneMakesNoErrorAndLeadsByMoreThanRounding) {
  const ConfusionMatrix confusion = evaluate_all_hands(network_scorer(Classifier::builtin())).confusion;
  EXPECT_EQ(confusion.total(), 2'598'960);
  EXPECT_EQ(confusion.errors(), 0);
  EXPECT_GT(smallest_margin(Classifier::builtin()), 0.99);
}

}  // namespace
}  // namespace alphapo::test
