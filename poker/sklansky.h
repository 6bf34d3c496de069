#pragma once

#include <array>

#include "alphapo/poker/range.h"

namespace alphapo {

inline constexpr int sklansky_group_count = 9;

using BySklanskyGroup = std::array<double, sklansky_group_count>;

/// The Sklansky-Malmuth group of one of `all_holes`, from 0 (their group 1, the best) to 8 (the rest).
int sklansky_group(int hole);

/// The share of a range's weight in each group.
BySklanskyGroup sklansky_shares(const Range& range);

}  // namespace alphapo
