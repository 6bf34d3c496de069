#include "alphapo/train/internal/clustering.h"

#include <algorithm>
#include <numeric>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/model/detail/hand_features.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo {
namespace {

using Coordinates = std::vector<std::uint16_t>;

constexpr int rounds = 25;
constexpr int points_per_bucket = 150;

Coordinates spread_out_start(std::span<const std::uint16_t> points, std::size_t dimensions, int count, Rng& rng) {
  std::vector<int> gaps(points.size() / dimensions, INT32_MAX);  // squared, to the nearest point chosen
  Coordinates chosen;
  for (int k = 0; k < count; ++k) {
    double spot = rng.uniform() * static_cast<double>(std::accumulate(gaps.begin(), gaps.end(), std::int64_t{0}));
    std::size_t pick = 0;
    while (pick + 1 < gaps.size() && (spot -= gaps[pick]) >= 0) ++pick;
    const auto centre = points.subspan(pick * dimensions, dimensions);
    chosen.insert(chosen.end(), centre.begin(), centre.end());
    for (std::size_t i = 0; i < gaps.size(); ++i) {
      int gap = 0;
      for (std::size_t j = 0; j < dimensions; ++j) {
        const auto step = static_cast<std::int16_t>(points[i * dimensions + j] - centre[j]);
        gap += step * step;
      }
      gaps[i] = std::min(gaps[i], gap);
    }
  }
  return chosen;
}

/// Starting hands fall into groups by how they fare against a spread of other starting hands.
std::vector<std::uint8_t> group_starting_hands(Rng& rng) {
  constexpr int dimensions = Centroids::max_dimensions;
  Coordinates points;
  for (int hand = 0; hand < starting_hand_count; ++hand) {
    for (int i = 0; i < dimensions; ++i) {
      points.push_back(static_cast<std::uint16_t>(Centroids::scale *
                                                  preflop_chances(hand, (5 * i + 3) % starting_hand_count).equity()));
    }
  }
  const Centroids centroids = cluster(points, dimensions, HandFeatures::opponent_groups, rng, {});
  std::vector<std::uint8_t> groups(starting_hand_count);
  for (int hand = 0; hand < starting_hand_count; ++hand)
    groups[hand] = static_cast<std::uint8_t>(centroids.nearest(std::span(points).subspan(hand * dimensions)));
  return groups;
}

Coordinates sample_features(int board_size, int count, std::span<const std::uint8_t> groups, std::uint64_t seed,
                            const Execution& execution) {
  const int boards = board_size == 3   ? 300
                     : board_size == 4 ? 2000
                                       : 10'000,
            dimensions = HandFeatures::dimensions(board_size);
  const Blocks blocks{count, (count + boards - 1) / boards};
  Coordinates points(static_cast<std::size_t>(count) * dimensions);
  parallel_for(blocks.count(), execution, "sampling hands", [&](std::int64_t block, int) {
    Rng rng(seed, stream::abstraction, 8 * block + board_size);
    const CardSet board = Deck().draw(board_size, rng);
    const HandFeatures features(board, groups);
    Deck rest(CardSet::full_deck() - board);
    for (std::int64_t i = blocks.begin(block); i < blocks.end(block); ++i, rest.gather()) {
      std::ranges::copy(features.of(hole_index(rest.draw(2, rng))), &points[i * dimensions]);
    }
  });
  return points;
}

}  // namespace

Centroids cluster(std::span<const std::uint16_t> points, int dimensions, int count, Rng& rng,
                  const Execution& execution) {
  Coordinates centres = spread_out_start(points, dimensions, count, rng);
  const Blocks blocks{std::ssize(points) / dimensions, 4096};
  std::vector<int> home(blocks.total);
  for (int round = 0; round < rounds; ++round) {
    const Centroids current(dimensions, centres);
    parallel_for(blocks.count(), part_of(execution, "clustering", round, rounds), "", [&](std::int64_t block, int) {
      for (std::int64_t i = blocks.begin(block); i < blocks.end(block); ++i)
        home[i] = current.nearest(points.subspan(i * dimensions));
    });
    std::vector<std::int64_t> sums(centres.size()), members(count);
    for (std::size_t i = 0; i < home.size(); ++i) {
      ++members[home[i]];
      for (int j = 0; j < dimensions; ++j) sums[home[i] * dimensions + j] += points[i * dimensions + j];
    }
    for (std::size_t i = 0; i < centres.size(); ++i) {
      if (const std::int64_t size = members[i / dimensions]; size > 0)
        centres[i] = static_cast<std::uint16_t>((sums[i] + size / 2) / size);
    }
  }
  return {dimensions, centres};
}

std::shared_ptr<ClusterAbstraction> build_abstraction(int buckets, std::uint64_t seed, const Execution& execution) {
  Rng rng(seed, stream::abstraction);
  const std::vector<std::uint8_t> groups = group_starting_hands(rng);
  std::array<Centroids, 3> centroids;
  for (int board_size = 3; board_size <= 5; ++board_size) {
    const Coordinates points =
        sample_features(board_size, std::min(buckets * points_per_bucket, 500'000), groups, seed, execution);
    centroids[board_size - 3] = cluster(points, HandFeatures::dimensions(board_size), buckets, rng, execution);
  }
  return std::make_shared<ClusterAbstraction>(groups, centroids);
}

}  // namespace alphapo
