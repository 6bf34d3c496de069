#include "alphapo/eval/classifier/roc_builder.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <functional>
#include <limits>
#include <utility>

#include "alphapo/base/detail/fail.h"

namespace alphapo::inline eval {
namespace {

constexpr std::uint32_t half_key = std::bit_cast<std::uint32_t>(0.5F);
constexpr int bin_shift = 13;  // keeps 10 of a float's 23 bits of fraction

/// Orders scores as their values do, with as fine a grain near 1 as near 0.
///
/// The bits of a positive float rise with its value, and are finest near 0. So the upper half takes the bits of its
/// distance from 1, mirrored around those of a half.
std::uint32_t key_of(float score) {
  if (score <= 0.5F) return std::bit_cast<std::uint32_t>(score + 0.0F);  // the sum turns -0 into 0
  return 2 * half_key - std::bit_cast<std::uint32_t>(1 - score);
}

std::uint32_t bin_of(std::uint32_t key) { return key >> bin_shift; }

/// Whether a chart could tell two rates apart, at full size or zoomed in on either end.
bool visibly_apart(double earlier, double later) {
  constexpr double least_share = 0.01;  // of the distance to the nearer end
  constexpr double least_gap = 1e-7;    // even at the very end
  return later - earlier > least_share * std::min(later, 1 - earlier) + least_gap;
}

}  // namespace

void RocBuilder::add(float score, bool positive) {
  if (!(score >= 0 && score <= 1)) fail("a score must be from 0 to 1, not {}", score);
  const std::uint32_t key = key_of(score);
  if (!bins_.empty()) {
    bins_[bin_of(key)].add(positive);
    return;
  }
  scores_.push_back({key, positive});
  if (scores_.size() > max_exact_scores) move_scores_to_bins();
}

void RocBuilder::move_scores_to_bins() {
  const std::vector<Score> scores = std::exchange(scores_, {});
  bins_.resize(bin_of(key_of(1)) + 1);
  for (const Score& score : scores) bins_[bin_of(score.key)].add(score.positive);
}

std::vector<RocBuilder::Counts> RocBuilder::steps_from_highest() const {
  assert(bins_.empty() || scores_.empty());
  std::vector<Counts> steps;
  std::copy_if(bins_.rbegin(), bins_.rend(), std::back_inserter(steps), [](const Counts& bin) { return !bin.empty(); });
  std::vector<Score> sorted = scores_;
  std::ranges::sort(sorted, std::greater(), &Score::key);
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    const bool new_score = i == 0 || sorted[i].key != sorted[i - 1].key;
    if (new_score) steps.emplace_back();
    steps.back().add(sorted[i].positive);
  }
  return steps;
}

RocCurve RocBuilder::curve() const {
  const std::vector<Counts> steps = steps_from_highest();
  double negatives = 0;
  double positives = 0;
  for (const Counts& step : steps) {
    negatives += static_cast<double>(step.negatives);
    positives += static_cast<double>(step.positives);
  }
  if (negatives == 0 || positives == 0) return {.auc = std::numeric_limits<double>::quiet_NaN()};

  RocCurve curve{.points = {{0, 0}}};
  double false_hits = 0;
  double true_hits = 0;
  double area = 0;
  RocPoint previous;
  const auto far_from_last = [&](RocPoint point) {
    const RocPoint& last = curve.points.back();
    return visibly_apart(last.false_positive_rate, point.false_positive_rate) &&
           visibly_apart(last.true_positive_rate, point.true_positive_rate);
  };
  for (const Counts& step : steps) {
    const auto width = static_cast<double>(step.negatives);
    const auto rise = static_cast<double>(step.positives);
    area += width * (true_hits + rise / 2);  // a trapezium, so a tie counts as half
    false_hits += width;
    true_hits += rise;
    const RocPoint point{false_hits / negatives, true_hits / positives};
    // A run that is level or upright needs no points. Once the curve leaves it, keep the corner where it ended, and
    // then this point too if it is far even from that corner.
    if (far_from_last(point)) curve.points.push_back(previous);
    if (far_from_last(point)) curve.points.push_back(point);
    previous = point;
  }
  curve.points.push_back(previous);
  curve.auc = area / (negatives * positives);
  return curve;
}

}  // namespace alphapo::inline eval
