#pragma once

#include <array>
#include <cstdint>
#include <utility>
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

/// Builds a curve from a stream of scores in [0, 1], in bounded memory. Equal scores make one sloping step.
/// Past `max_exact_scores`, scores whose distances from 0 or 1 agree to one part in a thousand count as equal.
class RocBuilder {
 public:
  static constexpr std::size_t max_exact_scores = 1 << 18;

  void add(float score, bool positive);
  RocCurve curve() const;

 private:
  using Counts = std::array<std::int64_t, 2>;  // negatives, positives

  std::vector<Counts> steps_from_highest() const;

  std::vector<std::pair<std::uint32_t, bool>> scores_;
  std::vector<Counts> bins_;
};

}  // namespace alphapo
