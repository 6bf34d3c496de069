#pragma once

#include <cstdint>
#include <vector>

#include "alphapo/eval/roc.h"

namespace alphapo::inline eval {

/// Builds a curve from a stream of scores in [0, 1], in bounded memory. Equal scores make one sloping step.
/// Past `max_exact_scores`, scores whose distances from 0 or 1 agree to one part in a thousand count as equal.
class RocBuilder {
 public:
  static constexpr std::size_t max_exact_scores = 1 << 18;

  void add(float score, bool positive);
  RocCurve curve() const;

 private:
  struct Counts {
    void add(bool positive) {
      positives += positive ? 1 : 0;
      negatives += positive ? 0 : 1;
    }
    bool empty() const { return negatives == 0 && positives == 0; }

    std::int64_t negatives = 0;
    std::int64_t positives = 0;
  };

  struct Score {
    std::uint32_t key = 0;  // in the order of the scores
    bool positive = false;
  };

  void move_scores_to_bins();
  /// The counts of each run of equal scores.
  std::vector<Counts> steps_from_highest() const;

  // One of the two is empty: the scores are kept until they are too many, and the bins take over from then on.
  std::vector<Score> scores_;
  std::vector<Counts> bins_;
};

}  // namespace alphapo::inline eval
