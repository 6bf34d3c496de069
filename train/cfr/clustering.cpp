#include "alphapo/train/cfr/clustering.h"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/model/detail/hand_features.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline train {
namespace {

using Coordinates = std::vector<std::uint16_t>;

constexpr int flop_size = 3;
constexpr int river_size = 5;

constexpr int rounds = 25;              // of k-means
constexpr int points_per_bucket = 150;  // sampled hands
constexpr int most_points = 500'000;    // on one street
constexpr int points_a_block = 4096;    // what a thread takes on at a time
/// About how many boards the sampled hands of the flop, the turn and the river share. An earlier board has more
/// runouts, and takes longer to work out.
constexpr std::array<int, 3> sampled_boards{300, 2000, 10'000};

int squared_distance(std::span<const std::uint16_t> a, std::span<const std::uint16_t> b) {
  assert(a.size() == b.size());
  int sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    // Coordinates are at most `Centroids::scale`, so a difference fits 16 bits, which vectors multiply fastest.
    const auto difference = static_cast<std::int16_t>(a[i] - b[i]);
    sum += difference * difference;
  }
  return sum;
}

/// A random place, each in proportion to its weight; the last if all the weights are 0.
std::size_t draw_by_weight(std::span<const int> weights, Rng& rng) {
  assert(!weights.empty());
  const std::int64_t total = std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
  double spot = rng.uniform() * static_cast<double>(total);
  const std::size_t last = weights.size() - 1;
  for (std::size_t place = 0; place < last; ++place) {
    spot -= weights[place];
    if (spot < 0) return place;
  }
  return last;
}

/// k-means++: each centre is a point, drawn in proportion to its squared distance from the nearest centre so far.
Coordinates spread_out_start(std::span<const std::uint16_t> points, std::size_t dimensions, int count, Rng& rng) {
  const auto point = [&](std::size_t i) { return points.subspan(i * dimensions, dimensions); };
  std::vector<int> gaps(points.size() / dimensions, INT32_MAX);  // all equal, so the first centre is any point
  Coordinates chosen;
  for (int k = 0; k < count; ++k) {
    const auto centre = point(draw_by_weight(gaps, rng));
    chosen.insert(chosen.end(), centre.begin(), centre.end());
    for (std::size_t i = 0; i < gaps.size(); ++i) gaps[i] = std::min(gaps[i], squared_distance(point(i), centre));
  }
  return chosen;
}

/// Moves each centre to the rounded mean of the points whose `home` it is. One without points stays where it is.
void move_to_means(Coordinates& centres, std::span<const std::uint16_t> points, int dimensions,
                   std::span<const int> home) {
  std::vector<std::int64_t> sums(centres.size());
  std::vector<std::int64_t> members(centres.size() / dimensions);
  for (std::size_t i = 0; i < home.size(); ++i) {
    ++members[home[i]];
    for (int j = 0; j < dimensions; ++j) sums[home[i] * dimensions + j] += points[i * dimensions + j];
  }
  for (std::size_t i = 0; i < centres.size(); ++i) {
    const std::int64_t size = members[i / dimensions];
    if (size > 0) centres[i] = static_cast<std::uint16_t>((sums[i] + size / 2) / size);
  }
}

/// Starting hands fall into groups by how they fare against a spread of other starting hands.
std::vector<std::uint8_t> group_starting_hands(Rng& rng) {
  constexpr int dimensions = Centroids::max_dimensions;
  // Every fifth starting hand gives 32 opponents from all over the 169.
  constexpr int first_opponent = 3;
  constexpr int opponent_stride = 5;
  static_assert(first_opponent + opponent_stride * (dimensions - 1) < starting_hand_count);
  Coordinates points;
  for (int hand = 0; hand < starting_hand_count; ++hand) {
    for (int i = 0; i < dimensions; ++i) {
      const double equity = preflop_chances(hand, first_opponent + opponent_stride * i).equity();
      points.push_back(static_cast<std::uint16_t>(Centroids::scale * equity));
    }
  }
  const Centroids centroids = cluster(points, dimensions, HandFeatures::opponent_groups, rng, {});
  std::vector<std::uint8_t> groups(starting_hand_count);
  for (int hand = 0; hand < starting_hand_count; ++hand)
    groups[hand] = static_cast<std::uint8_t>(centroids.nearest(std::span(points).subspan(hand * dimensions)));
  return groups;
}

/// The features of `count` random hands, one after another. Each block of them shares a board.
Coordinates sample_features(int board_size, int count, std::span<const std::uint8_t> groups, std::uint64_t seed,
                            const Execution& execution) {
  constexpr int generators_a_block = 8;  // more than any board's size, so that no two streets share a generator
  const int boards = sampled_boards[board_size - flop_size];
  const int dimensions = HandFeatures::dimensions(board_size);
  const Blocks blocks{count, (count + boards - 1) / boards};
  Coordinates points(static_cast<std::size_t>(count) * dimensions);
  parallel_for(blocks.count(), execution, "sampling hands", [&](std::int64_t block, int) {
    Rng rng(seed, stream::abstraction, generators_a_block * block + board_size);
    const CardSet board = Deck().draw(board_size, rng);
    const HandFeatures features(board, groups);
    Deck rest(CardSet::full_deck() - board);
    for (std::int64_t i = blocks.begin(block); i < blocks.end(block); ++i) {
      const int hole = hole_index(rest.draw(2, rng));
      std::ranges::copy(features.of(hole), &points[i * dimensions]);
      rest.gather();
    }
  });
  return points;
}

}  // namespace

Centroids cluster(std::span<const std::uint16_t> points, int dimensions, int count, Rng& rng,
                  const Execution& execution) {
  Coordinates centres = spread_out_start(points, dimensions, count, rng);
  const Blocks blocks{std::ssize(points) / dimensions, points_a_block};
  std::vector<int> home(blocks.total);  // for each point, its nearest centre
  for (int round = 0; round < rounds; ++round) {
    const Centroids current(dimensions, centres);
    parallel_for(blocks.count(), part_of(execution, "clustering", round, rounds), "", [&](std::int64_t block, int) {
      for (std::int64_t i = blocks.begin(block); i < blocks.end(block); ++i)
        home[i] = current.nearest(points.subspan(i * dimensions));
    });
    move_to_means(centres, points, dimensions, home);
  }
  return {dimensions, centres};
}

std::shared_ptr<ClusterAbstraction> build_abstraction(int buckets, std::uint64_t seed, const Execution& execution) {
  Rng rng(seed, stream::abstraction);
  const std::vector<std::uint8_t> groups = group_starting_hands(rng);
  std::array<Centroids, 3> centroids;
  const int count = std::min(buckets * points_per_bucket, most_points);
  for (int board_size = flop_size; board_size <= river_size; ++board_size) {
    const Coordinates points = sample_features(board_size, count, groups, seed, execution);
    centroids[board_size - flop_size] = cluster(points, HandFeatures::dimensions(board_size), buckets, rng, execution);
  }
  return std::make_shared<ClusterAbstraction>(groups, centroids);
}

}  // namespace alphapo::inline train
