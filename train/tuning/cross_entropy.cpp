#include "alphapo/train/tuning/cross_entropy.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <Eigen/Core>

namespace alphapo::inline train {

CrossEntropySearch::CrossEntropySearch(Point mean, double deviation)
    : mean_(std::move(mean)), variance_(mean_.size(), deviation * deviation) {}

std::vector<CrossEntropySearch::Point> CrossEntropySearch::propose(int count, Rng& rng) const {
  std::vector<Point> candidates(count, mean_);
  for (int k = 0; k + 1 < count; k += 2) {
    for (std::size_t i = 0; i < mean_.size(); ++i) {
      const double step = std::sqrt(variance_[i]) * rng.normal();
      candidates[k][i] += step;
      candidates[k + 1][i] -= step;
    }
  }
  return candidates;
}

void CrossEntropySearch::update(const std::vector<Point>& candidates, const std::vector<double>& scores) {
  constexpr double variance_rate = 0.25;  // slower than the mean's, or noise would freeze the search early
  std::vector<std::size_t> elite(candidates.size());
  std::iota(elite.begin(), elite.end(), 0);
  std::ranges::stable_sort(elite, std::greater(), [&](std::size_t k) { return scores[k]; });
  elite.resize((elite.size() + 3) / 4);
  const auto count = static_cast<double>(elite.size());

  auto mean = Eigen::ArrayXd::Map(mean_.data(), std::ssize(mean_));
  auto variance = Eigen::ArrayXd::Map(variance_.data(), mean.size());
  Eigen::ArrayXd shift = Eigen::ArrayXd::Zero(mean.size());
  Eigen::ArrayXd spread = shift;  // around the old mean, so that the variance stays up while the mean travels
  for (const std::size_t k : elite) {
    const Eigen::ArrayXd step = Eigen::ArrayXd::Map(candidates[k].data(), mean.size()) - mean;
    shift += step / count;
    spread += step.square() / count;
  }
  mean += shift;
  variance += variance_rate * (spread - variance);
}

}  // namespace alphapo::inline train
