#pragma once

#include <limits>
#include <vector>

#include "alphapo/train/sized/table_cfr.h"

namespace alphapo::inline train {

/// Tells how much the ranges of the players who are first in are still moving.
class RangeWatch {
 public:
  /// Both must outlive it.
  RangeWatch(const TableGame& game, const TableCfr& cfr) : game_(game), cfr_(cfr) {}

  /// Compares the ranges with those of the last look, once the iterations have grown by a tenth since then.
  void look();
  /// The share of hands that were played otherwise at the last comparison, or NaN.
  double movement() const { return movement_; }

 private:
  /// The chance of each move with each hand, scaled to add up to 1 over all of them.
  std::vector<double> shares_now() const;

  const TableGame& game_;
  const TableCfr& cfr_;
  std::vector<double> shares_;
  std::int64_t iterations_ = 0;
  double movement_ = std::numeric_limits<double>::quiet_NaN();
};

}  // namespace alphapo::inline train
