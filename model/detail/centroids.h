#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace alphapo::inline model {

/// Points with whole-number coordinates from 0 to `scale`, and the search for the nearest one. Whole numbers this small
/// make float arithmetic exact, so every processor finds the same one.
class Centroids {
 public:
  static constexpr int scale = 500;
  static constexpr int max_dimensions = 32;

  Centroids() = default;
  /// `coordinates` holds the points one after another.
  Centroids(int dimensions, std::vector<std::uint16_t> coordinates);

  int size() const { return dimensions_ == 0 ? 0 : static_cast<int>(coordinates_.size()) / dimensions_; }
  const std::vector<std::uint16_t>& coordinates() const { return coordinates_; }

  /// The first of those at the least Euclidean distance.
  int nearest(std::span<const std::uint16_t> point) const;

 private:
  int dimensions_ = 0;
  std::vector<std::uint16_t> coordinates_;
  std::vector<float> blocks_;  // for 32 points at a time: their squared lengths, then -2 times each coordinate
};

}  // namespace alphapo::inline model
