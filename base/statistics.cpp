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
