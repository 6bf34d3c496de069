#pragma once

#include <cstdint>

namespace alphapo {

/// The multiple of a large sample's standard error that makes a two-sided 95% interval.
inline constexpr double normal_z95 = 1.959963984540054;

/// A mean with the half-width of its 95% interval. What the data leave undefined is NaN.
struct Estimate {
  double mean = 0;
  double ci95 = 0;

  /// Whether the interval leaves out zero.
  bool significant() const { return mean > ci95 || -mean > ci95; }
  /// The opponent's side of it.
  Estimate reversed() const { return {0 - mean, ci95}; }
  Estimate scaled(double factor) const { return {mean * factor, ci95 * factor}; }
};

/// Running sums of a sample. Whole-number samples add up exactly (to 2^53), so in any order.
struct Moments {
  double count = 0;
  double sum = 0;
  double sum_of_squares = 0;

  void add(double value) {
    count += 1;
    sum += value;
    sum_of_squares += value * value;
  }
  Moments& operator+=(const Moments& other);

  double mean() const;
  double standard_deviation() const;
  double standard_error() const;
  /// The mean with Student's interval.
  Estimate estimate() const;
};

/// The multiple of the standard error that makes a two-sided 95% interval.
double student_t95(double degrees_of_freedom);

/// Widens the 95% interval of a mean of `count` values into a confidence sequence: in 95% of runs it holds the truth
/// at every count, so you may stop whenever you like. No value may be further than `swing` from another.
Estimate at_any_time(const Estimate& fixed, double count, double swing);

/// A share, with the longer arm of Wilson's interval, which does not vanish at 0 or 1.
Estimate estimate_share(std::int64_t hits, std::int64_t trials);

}  // namespace alphapo
