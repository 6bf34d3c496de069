#include "alphapo/train/sized/range_watch.h"

#include <cmath>

namespace alphapo::inline train {

std::vector<double> RangeWatch::shares_now() const {
  std::vector<double> shares;
  int node = MoveTree::root;
  while (game_.steps[node].offers_fold) {
    for (const Hole hole : all_holes) {
      std::vector<double> chances = cfr_.chances(node, starting_hand_of(hole));
      chances.resize(game_.steps[node].move_count);
      shares.insert(shares.end(), chances.begin(), chances.end());
    }
    node = static_cast<int>(game_.steps[node].next);
  }
  set_in_proportion<double>(shares, shares);
  return shares;
}

void RangeWatch::look() {
  if (cfr_.iterations < iterations_ + iterations_ / 10) return;
  const std::vector<double> shares = shares_now();
  if (!shares_.empty()) {
    movement_ = 0;
    // What one move gains another loses, so each change shows twice.
    for (std::size_t i = 0; i < shares.size(); ++i) movement_ += std::abs(shares[i] - shares_[i]) / 2;
  }
  shares_ = shares;
  iterations_ = cfr_.iterations;
}

}  // namespace alphapo::inline train
