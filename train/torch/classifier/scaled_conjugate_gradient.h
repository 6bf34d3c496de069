#pragma once

#include <functional>
#include <vector>

namespace alphapo::inline train {

/// Møller's scaled conjugate gradient (Neural Networks 6, 1993): conjugate directions with no line search. The step
/// comes from the curvature along the direction, damped by a scale that grows where the quadratic model fits badly.
class ScaledConjugateGradient {
 public:
  /// Returns the value at `point`, and fills `gradient`, which has its size.
  using Objective = std::function<double(const std::vector<double>& point, std::vector<double>& gradient)>;

  /// `probe` is the length of the step that measures curvature. It must be well above the objective's rounding error.
  ScaledConjugateGradient(Objective objective, std::vector<double> start, double probe = 1e-6);

  /// One iteration, which never raises the value. Returns false once no further progress is possible.
  bool step();

  const std::vector<double>& point() const { return point_; }
  double value() const { return value_; }

 private:
  void measure_curvature();

  Objective objective_;
  double probe_;
  std::vector<double> point_;
  std::vector<double> gradient_;
  std::vector<double> direction_;
  double value_ = 0;
  double curvature_ = 0;
  double scale_ = 1e-6;  // Møller's lambda
  bool moved_ = true;
  std::size_t moves_ = 0;
};

}  // namespace alphapo::inline train
