#pragma once

#include <algorithm>
#include <limits>

namespace alphapo {

/// What the house takes: a share of the matched pot, up to a cap, also when the hand ends in a fold.
struct Rake {
  double share = 0;
  double cap = std::numeric_limits<double>::infinity();  ///< in chips

  double of(double pot) const { return std::min(share * pot, cap); }
};

}  // namespace alphapo
