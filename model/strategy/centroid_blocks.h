#pragma once

/// How `Centroids` lays out its points for vectors. A block has a column for each of `width` centroids. Its first row
/// holds their squared lengths, and each later row -2 times one of their coordinates.
namespace alphapo::inline model::centroid_blocks {

inline constexpr int width = 32;

constexpr int rows(int dimensions) { return dimensions + 1; }

/// Where a centroid stands in the first row of its block.
constexpr int column_of(int centroid, int dimensions) {
  const int block = centroid / width;
  return block * rows(dimensions) * width + centroid % width;
}

}  // namespace alphapo::inline model::centroid_blocks
