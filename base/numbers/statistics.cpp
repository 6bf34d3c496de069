#include "alphapo/base/statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <boost/math/distributions/students_t.hpp>

namespace alphapo {
namespace {
constexpr double undefined = std::numeric_limits<double>::quiet_NaN();
}  // namespace

Moments& Moments::operator+=(const Moments& other) {
  count += other.count;
  sum += other.sum;
  sum_of_squares += other.sum_of_squares;
  return *this;
}

double Moments::mean() const { return count > 0 ? sum / count : undefined; }

double Moments::standard_deviation() const {
  return count > 1 ? std::sqrt(std::max(0.0, sum_of_squares - sum * sum / count) / (count - 1)) : undefined;
}

double Moments::standard_error() const { return standard_deviation() / std::sqrt(count); }

Estimate Moments::estimate() const { return {mean(), student_t95(count - 1) * standard_error()}; }

double student_t95(double degrees_of_freedom) {
  return degrees_of_freedom > 0 ? quantile(boost::math::students_t(degrees_of_freedom), 0.975) : undefined;
}

/// This is Robbins's normal mixture boundary, with the sample's own variance, as in Waudby-Smith, Arbour, Sinha,
/// Kennedy and Ramdas, "Time-uniform central limit theory and asymptotic confidence sequences" (arXiv 2103.06476). The
/// mixture's width is the square of the swing, so that a run which has not yet met its rare large values does not stop
/// too soon.
Estimate at_any_time(const Estimate& fixed, double count, double swing) {
  constexpr double error_rate = 0.05;
  const double width = swing * swing;
  const double variance_of_sum = std::pow(count * fixed.ci95 / normal_z95, 2);
  const double spread = variance_of_sum + width;
  return {fixed.mean, std::sqrt(spread * std::log(spread / (width * error_rate * error_rate))) / count};
}

Estimate estimate_share(std::int64_t hits, std::int64_t trials) {
  if (trials == 0) return {undefined, undefined};
  constexpr double z = normal_z95;
  const auto n = static_cast<double>(trials);
  const double share = static_cast<double>(hits) / n;
  const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
  const double arm = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
  return {share, arm + std::abs(centre - share)};
}

}  // namespace alphapo
