#pragma once

#include <vector>

#include "alphapo/base/random.h"

namespace alphapo::inline train {

/// The cross-entropy method, for a noisy objective without gradients: draw candidates from a normal distribution, and
/// move its mean and its deviations toward those of the best quarter.
class CrossEntropySearch {
 public:
  using Point = std::vector<double>;

  CrossEntropySearch(Point mean, double deviation);

  /// `count` candidates, in pairs mirrored around the mean.
  std::vector<Point> propose(int count, Rng& rng) const;
  /// Takes a score for each candidate; higher is better.
  void update(const std::vector<Point>& candidates, const std::vector<double>& scores);

  const Point& mean() const { return mean_; }

 private:
  Point mean_;
  Point variance_;
};

}  // namespace alphapo::inline train
