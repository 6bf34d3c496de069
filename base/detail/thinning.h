#pragma once

#include <vector>

namespace alphapo::inline base {

/// Keeps the second, the fourth and so on. A list of evenly spaced points that is thinned whenever it is full, and then
/// filled at half the rate, follows a run of any length in constant memory.
template <typename T>
void keep_every_second(std::vector<T>& points) {
  const std::size_t kept = points.size() / 2;
  for (std::size_t place = 0; place < kept; ++place) points[place] = std::move(points[2 * place + 1]);
  points.resize(kept);
}

}  // namespace alphapo::inline base
