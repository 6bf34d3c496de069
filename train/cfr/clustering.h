#pragma once

#include <memory>

#include "alphapo/model/detail/card_abstraction.h"

namespace alphapo::inline train {

/// k-means from a k-means++ start. `points` holds them one after another.
Centroids cluster(std::span<const std::uint16_t> points, int dimensions, int count, Rng& rng,
                  const Execution& execution);

/// Clusters the hands of randomly dealt boards into `buckets` on each street after the flop.
std::shared_ptr<ClusterAbstraction> build_abstraction(int buckets, std::uint64_t seed, const Execution& execution);

}  // namespace alphapo::inline train
