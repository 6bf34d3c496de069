#include "alphapo/train/torch/classifier/scaled_conjugate_gradient.h"

#include <cmath>

#include <gtest/gtest.h>

namespace alphapo::test {
namespace {

using Point = std::vector<double>;

Point minimise(const ScaledConjugateGradient::Objective& objective, const Point& start, int steps) {
  ScaledConjugateGradient optimizer(objective, start);
  for (double last = optimizer.value(); steps-- > 0 && optimizer.step(); last = optimizer.value())
    EXPECT_LE(optimizer.value(), last);
  return optimizer.point();
}

TEST(ScaledConjugateGradient, SolvesAnIllConditionedQuadraticInFewSteps) {
  const auto bowl = [](const Point& x, Point& gradient) {
    double value = 0;
    for (int i = 0; i < 5; ++i) {
      gradient[i] = std::pow(10, i) * (x[i] - i);
      value += gradient[i] * (x[i] - i) / 2;
    }
    return value;
  };
  const Point found = minimise(bowl, Point(5, 7), 25);  // steepest descent would need tens of thousands
  for (int i = 0; i < 5; ++i) EXPECT_NEAR(found[i], i, 1e-5);
}

TEST(ScaledConjugateGradient, FollowsRosenbrocksValley) {
  const auto valley = [](const Point& p, Point& gradient) {
    const double x = p[0], off = p[1] - x * x;
    gradient = {-2 * (1 - x) - 400 * x * off, 200 * off};
    return (1 - x) * (1 - x) + 100 * off * off;
  };
  const Point found = minimise(valley, {-1.2, 1}, 300);
  EXPECT_NEAR(found[0], 1, 1e-5);
  EXPECT_NEAR(found[1], 1, 1e-5);
}

TEST(ScaledConjugateGradient, LeavesNegativeCurvatureAndStopsAtAStationaryPoint) {
  const auto wells = [](const Point& p, Point& gradient) {
    gradient = {4 * p[0] * (p[0] * p[0] - 1)};
    return std::pow(p[0] * p[0] - 1, 2);
  };
  EXPECT_NEAR(minimise(wells, {0.01}, 100)[0], 1, 1e-6);
  EXPECT_FALSE(ScaledConjugateGradient(wells, {1}).step());
}

}  // namespace
}  // namespace alphapo::test
