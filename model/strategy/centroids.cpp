#include "alphapo/model/detail/centroids.h"

#include <cassert>
#include <utility>

#include "alphapo/model/strategy/centroid_blocks.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "alphapo/model/strategy/centroids.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace alphapo::inline model::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 8>;
using Vector = hn::Vec<Floats>;

constexpr int vectors_at_once = 4;  // independent sums, so that none waits for its last step
constexpr float above_every_score = 1e30F;
constexpr float above_every_place = 1e9F;

/// Keeps, lane by lane, the least score so far and the first centroid of the vector that had it. In a tie the earlier
/// vector stays.
HWY_INLINE void keep_least(Vector scores, int first, Vector& least, Vector& first_of_least) {
  const Vector here = hn::Set(Floats(), static_cast<float>(first));
  first_of_least = hn::IfThenElse(hn::Lt(scores, least), here, first_of_least);
  least = hn::Min(least, scores);
}

/// The squared distance from x to a centroid c is |c|^2 - 2 c.x + |x|^2. The last term is the same for all, so the
/// nearest is the one with the least score |c|^2 - 2 c.x, which takes one multiply-add a coordinate.
int find_nearest(const float* blocks, int size, const float* point, int dimensions) {
  const Floats d;
  static_assert(centroid_blocks::width % (vectors_at_once * hn::MaxLanes(Floats())) == 0);
  const int lanes = static_cast<int>(hn::Lanes(d));
  Vector least = hn::Set(d, above_every_score);
  Vector first_of_least = hn::Zero(d);
  for (int first = 0; first < size; first += vectors_at_once * lanes) {
    const float* row = blocks + centroid_blocks::column_of(first, dimensions);
    Vector scores0 = hn::LoadU(d, row);
    Vector scores1 = hn::LoadU(d, row + lanes);
    Vector scores2 = hn::LoadU(d, row + 2 * lanes);
    Vector scores3 = hn::LoadU(d, row + 3 * lanes);
    for (int i = 0; i < dimensions; ++i) {
      row += centroid_blocks::width;
      const Vector x = hn::Set(d, point[i]);
      scores0 = hn::MulAdd(x, hn::LoadU(d, row), scores0);
      scores1 = hn::MulAdd(x, hn::LoadU(d, row + lanes), scores1);
      scores2 = hn::MulAdd(x, hn::LoadU(d, row + 2 * lanes), scores2);
      scores3 = hn::MulAdd(x, hn::LoadU(d, row + 3 * lanes), scores3);
    }
    keep_least(scores0, first, least, first_of_least);
    keep_least(scores1, first + lanes, least, first_of_least);
    keep_least(scores2, first + 2 * lanes, least, first_of_least);
    keep_least(scores3, first + 3 * lanes, least, first_of_least);
  }

  // Of the lanes that share the least score, take the earliest centroid.
  const Vector places = hn::Add(first_of_least, hn::Iota(d, 0));
  const auto is_least = hn::Eq(least, hn::MinOfLanes(d, least));
  const Vector candidates = hn::IfThenElse(is_least, places, hn::Set(d, above_every_place));
  return static_cast<int>(hn::GetLane(hn::MinOfLanes(d, candidates)));
}

}  // namespace alphapo::inline model::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace alphapo::inline model {

HWY_EXPORT(find_nearest);

Centroids::Centroids(int dimensions, std::vector<std::uint16_t> coordinates)
    : dimensions_(dimensions), coordinates_(std::move(coordinates)) {
  using centroid_blocks::width;
  constexpr float never_nearest = 1e20F;  // the squared length of the spare centroids that fill the last block
  const int count = size();
  const int padded = (count + width - 1) / width * width;
  blocks_.resize(static_cast<std::size_t>(padded) * centroid_blocks::rows(dimensions));
  for (int k = 0; k < count; ++k) {
    float* const column = &blocks_[centroid_blocks::column_of(k, dimensions)];
    for (int i = 0; i < dimensions; ++i) {
      const float value = coordinates_[k * dimensions + i];
      column[0] += value * value;
      column[(i + 1) * width] = -2 * value;
    }
  }
  for (int k = count; k < padded; ++k) blocks_[centroid_blocks::column_of(k, dimensions)] = never_nearest;
}

int Centroids::nearest(std::span<const std::uint16_t> point) const {
  assert(dimensions_ <= max_dimensions && std::ssize(point) >= dimensions_);
  float coordinates[max_dimensions];
  for (int i = 0; i < dimensions_; ++i) coordinates[i] = point[i];
  return HWY_DYNAMIC_DISPATCH(find_nearest)(blocks_.data(), size(), coordinates, dimensions_);
}

}  // namespace alphapo::inline model
#endif
