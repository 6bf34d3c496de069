#include "alphapo/eval/internal/roc_builder.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>

#include "alphapo/base/detail/fail.h"

namespace alphapo {
namespace {

constexpr std::uint32_t half_key = std::bit_cast<std::uint32_t>(0.5F);
constexpr int bin_shift = 13;  // keeps 10 of a float's 23 bits of fraction

/// Orders scores as their values do, with as fine a grain near 1 as near 0.
std::uint32_t key_of(float score) {
  return score <= 0.5F ? std::bit_cast<std::uint32_t>(score + 0.0F)
                       : 2 * half_key - std::bit_cast<std::uint32_t>(1 - score);
}

/// Whether a chart could tell two rates apart, at full size or zoomed in on either end.
bool visibly_apart(double earlier, double later) {
  return later - earlier > 0.01 * std::min(later, 1 - earlier) + 1e-7;
}

}  // namespace

void RocBuilder::add(float score, bool positive) {
  if (!(score >= 0 && score <= 1)) fail("a score must be from 0 to 1, not {}", score);
  if (!bins_.empty()) {
    ++bins_[key_of(score) >> bin_shift][positive ? 1 : 0];
    return;
  }
  scores_.emplace_back(key_of(score), positive);
  if (scores_.size() > max_exact_scores) {
    bins_.resize((key_of(1) >> bin_shift) + 1);
    for (const auto& [key, is_positive] : std::exchange(scores_, {})) ++bins_[key >> bin_shift][is_positive ? 1 : 0];
  }
}

std::vector<RocBuilder::Counts> RocBuilder::steps_from_highest() const {
  std::vector<Counts> steps;
  std::remove_copy(bins_.rbegin(), bins_.rend(), std::back_inserter(steps), Counts{});
  auto sorted = scores_;
  std::ranges::sort(sorted, std::greater());
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    if (i == 0 || sorted[i].first != sorted[i - 1].first) steps.emplace_back();
    ++steps.back()[sorted[i].second ? 1 : 0];
  }
  return steps;
}

RocCurve RocBuilder::curve() const {
  const std::vector<Counts> steps = steps_from_highest();
  double negatives = 0, positives = 0;
  for (const Counts& step : steps) {
    negatives += static_cast<double>(step[0]);
    positives += static_cast<double>(step[1]);
  }
  if (negatives == 0 || positives == 0) return {.auc = std::numeric_limits<double>::quiet_NaN()};

  RocCurve curve{.points = {{0, 0}}};
  double false_hits = 0, true_hits = 0, area = 0;
  RocPoint previous;
  const auto far_from_last = [&](RocPoint point) {
    const RocPoint& last = curve.points.back();
    return visibly_apart(last.false_positive_rate, point.false_positive_rate) &&
           visibly_apart(last.true_positive_rate, point.true_positive_rate);
  };
  for (const Counts& step : steps) {
    area += static_cast<double>(step[0]) * (true_hits + static_cast<double>(step[1]) / 2);
    false_hits += static_cast<double>(step[0]);
    true_hits += static_cast<double>(step[1]);
    const RocPoint point{false_hits / negatives, true_hits / positives};
    if (far_from_last(point)) curve.points.push_back(previous);  // the corner where a straight run ends
    if (far_from_last(point)) curve.points.push_back(point);
    previous = point;
  }
  curve.points.push_back(previous);
  curve.auc = area / (negatives * positives);
  return curve;
}

}  // namespace alphapo
