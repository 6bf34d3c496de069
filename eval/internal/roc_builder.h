#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "alphapo/eval/roc.h"

namespace alphapo {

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
