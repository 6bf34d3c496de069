#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/text.h"
#include "alphapo/poker/range.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo {

std::string range_text(const Range& range) {
  constexpr double steps = 1000;
  const double largest = std::max(1.0, std::ranges::max(range.weights));
  const auto weight_of = [&](int hole) { return std::round(steps * range.weights[hole] / largest) / steps; };
  std::vector<std::string> pieces;
  const auto add = [&](const std::string& name, double weight) {
    if (weight > 0) pieces.push_back(weight == 1 ? name : fmt::format("{}:{}", name, weight));
  };

  std::array<std::vector<int>, starting_hand_count> holes_of;
  for (int hole = 0; hole < hole_count; ++hole) holes_of[starting_hand_of(all_holes[hole])].push_back(hole);
  for (int hand = 0; hand < starting_hand_count; ++hand) {
    const std::vector<int>& holes = holes_of[hand];
    const double first = weight_of(holes[0]);
    if (std::ranges::all_of(holes, [&](int hole) { return weight_of(hole) == first; })) {
      add(starting_hand_name(hand), first);
      continue;
    }
    for (const int hole : holes) add(to_string(all_holes[hole].high) + to_string(all_holes[hole].low), weight_of(hole));
  }
  return pieces.empty() ? "AA:0" : join(pieces, ",");
}

}  // namespace alphapo
