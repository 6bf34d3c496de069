#pragma once

#include <vector>

namespace alphapo {

struct RocPoint {
  double false_positive_rate = 0;
  double true_positive_rate = 0;
};

/// A receiver operating characteristic. Without both positives and negatives it has no points, and its area is NaN.
struct RocCurve {
  std::vector<RocPoint> points;  ///< from (0, 0) to (1, 1), thinned to what a chart can show; the area is not
  double auc = 0;

  /// The best rate of true positives at no more than this rate of false ones.
  double true_positive_rate_at(double false_positive_rate) const;
};

}  // namespace alphapo
