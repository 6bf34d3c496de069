#include "alphapo/model/detail/centroids.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "alphapo/model/detail/centroids.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace alphapo::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Minimises |c|^2 - 2 c.x over the centroids c, four vectors of them at a time.
int find_nearest(const float* blocks, int size, const float* point, int dimensions) {
  constexpr int block = 32;
  const hn::CappedTag<float, 8> d;
  const int lanes = static_cast<int>(hn::Lanes(d));
  auto least = hn::Set(d, 1e30F), where = hn::Zero(d);
  const auto consider = [&](decltype(least) distance, int first) HWY_ATTR {
    where = hn::IfThenElse(hn::Lt(distance, least), hn::Set(d, static_cast<float>(first)), where);
    least = hn::Min(least, distance);
  };
  for (int first = 0; first < size; first += 4 * lanes) {
    const float* row = blocks + first / block * block * (dimensions + 1) + first % block;
    auto a = hn::LoadU(d, row), b = hn::LoadU(d, row + lanes), c = hn::LoadU(d, row + 2 * lanes),
         e = hn::LoadU(d, row + 3 * lanes);
    for (int i = 0; i < dimensions; ++i) {
      row += block;
      const auto x = hn::Set(d, point[i]);
      a = hn::MulAdd(x, hn::LoadU(d, row), a), b = hn::MulAdd(x, hn::LoadU(d, row + lanes), b);
      c = hn::MulAdd(x, hn::LoadU(d, row + 2 * lanes), c), e = hn::MulAdd(x, hn::LoadU(d, row + 3 * lanes), e);
    }
    consider(a, first), consider(b, first + lanes), consider(c, first + 2 * lanes), consider(e, first + 3 * lanes);
  }
  const auto places =
      hn::IfThenElse(hn::Eq(least, hn::MinOfLanes(d, least)), hn::Add(where, hn::Iota(d, 0)), hn::Set(d, 1e9F));
  return static_cast<int>(hn::GetLane(hn::MinOfLanes(d, places)));
}

}  // namespace alphapo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace alphapo {

HWY_EXPORT(find_nearest);

Centroids::Centroids(int dimensions, std::vector<std::uint16_t> coordinates)
    : dimensions_(dimensions), coordinates_(std::move(coordinates)) {
  constexpr int block = 32;
  const int padded = (size() + block - 1) / block * block;
  blocks_.resize(static_cast<std::size_t>(padded) * (dimensions + 1));
  for (int k = 0; k < padded; ++k) {
    float* const column = &blocks_[k / block * block * (dimensions + 1) + k % block];
    column[0] = k < size() ? 0 : 1e20F;
    for (int i = 0; i < dimensions && k < size(); ++i) {
      const float value = coordinates_[k * dimensions + i];
      column[0] += value * value;
      column[(i + 1) * block] = -2 * value;
    }
  }
}

int Centroids::nearest(std::span<const std::uint16_t> point) const {
  float coordinates[max_dimensions];
  for (int i = 0; i < dimensions_; ++i) coordinates[i] = point[i];
  return HWY_DYNAMIC_DISPATCH(find_nearest)(blocks_.data(), size(), coordinates, dimensions_);
}

}  // namespace alphapo
#endif
