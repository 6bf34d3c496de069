#include "alphapo/train/torch/classifier/scaled_conjugate_gradient.h"

#include <algorithm>
#include <cmath>

#include <Eigen/Core>

namespace alphapo::inline train {
namespace {

Eigen::Map<Eigen::VectorXd> as_vector(std::vector<double>& values) { return {values.data(), std::ssize(values)}; }

}  // namespace

ScaledConjugateGradient::ScaledConjugateGradient(Objective objective, std::vector<double> start, double probe)
    : objective_(std::move(objective)),
      probe_(probe),
      point_(std::move(start)),
      gradient_(point_.size()),
      direction_(point_.size()) {
  value_ = objective_(point_, gradient_);
  as_vector(direction_) = -as_vector(gradient_);
}

void ScaledConjugateGradient::measure_curvature() {
  const auto direction = as_vector(direction_);
  const double sigma = probe_ / direction.norm();
  std::vector<double> nearby(point_.size()), nearby_gradient(point_.size());
  as_vector(nearby) = as_vector(point_) + sigma * direction;
  objective_(nearby, nearby_gradient);
  curvature_ = direction.dot(as_vector(nearby_gradient) - as_vector(gradient_)) / sigma;
}

bool ScaledConjugateGradient::step() {
  constexpr double smallest_scale = 1e-15, largest_scale = 1e15;
  auto direction = as_vector(direction_);
  if (moved_ && direction.dot(as_vector(gradient_)) >= 0) direction = -as_vector(gradient_);
  const double slope = -direction.dot(as_vector(gradient_));
  const double length = direction.squaredNorm();
  if (!(slope > 0 && length > 0) || scale_ >= largest_scale) return false;

  if (moved_) measure_curvature();
  if (curvature_ + scale_ * length <= 0) scale_ = -2 * curvature_ / length;  // makes the Hessian positive definite
  const double damped = curvature_ + scale_ * length;

  std::vector<double> trial(point_.size()), trial_gradient(point_.size());
  as_vector(trial) = as_vector(point_) + slope / damped * direction;
  const double trial_value = objective_(trial, trial_gradient);
  // The gain, as a share of what the quadratic model promised.
  const double fit = std::isfinite(trial_value) ? 2 * damped * (value_ - trial_value) / (slope * slope) : -1;

  moved_ = fit > 0;
  if (moved_) {
    const auto fresh = as_vector(trial_gradient);
    const double beta = ++moves_ % point_.size() == 0 ? 0 : fresh.dot(fresh - as_vector(gradient_)) / slope;
    direction = beta * direction - fresh;
    point_ = std::move(trial);
    gradient_ = std::move(trial_gradient);
    value_ = trial_value;
  }
  if (fit >= 0.75) scale_ = std::max(scale_ / 4, smallest_scale);
  if (fit < 0.25) scale_ += damped * (1 - std::max(fit, -100.0)) / length;
  return true;
}

}  // namespace alphapo::inline train
