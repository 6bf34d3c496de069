#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/base/statistics.h"

namespace alphapo {

/// The chips that several players won on the same deals, kept so that any two can afterwards be compared deal by deal.
///
/// That needs the sum of products of every two players' results, which would cost the square of their number on each
/// deal. But neighbours in the list mostly win the same, so it keeps the products of the few steps between neighbours
/// that are not zero. The difference between two players is the sum of the steps between them.
class PairedSamples {
 public:
  explicit PairedSamples(std::size_t players) : players_(players), steps_(players), products_(players * players) {}

  void add(std::span<const std::int64_t> chips);
  /// Adds in the deals of the other processes.
  void add_up(const Cluster& cluster);

  /// For each player, the chips of `leader` less its own, one value a deal.
  std::vector<Moments> behind(std::size_t leader) const;

 private:
  std::size_t players_;
  std::int64_t deals_ = 0;
  std::vector<std::int64_t> steps_;     // the sum of each player's chips less the previous player's
  std::vector<std::int64_t> products_;  // the sum of the product of each two steps
  std::vector<std::size_t> moved_;      // scratch: the steps of one deal that are not zero
};

}  // namespace alphapo
