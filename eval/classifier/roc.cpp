#include "alphapo/eval/roc.h"

#include <limits>

namespace alphapo {

double RocCurve::true_positive_rate_at(double false_positive_rate) const {
  double rate = std::numeric_limits<double>::quiet_NaN();
  for (const RocPoint& point : points) {
    if (point.false_positive_rate <= false_positive_rate) rate = point.true_positive_rate;
  }
  return rate;
}

}  // namespace alphapo
