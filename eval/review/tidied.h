#pragma once

#include <cmath>

namespace alphapo::inline eval {

/// A sum of a file's amounts, without the drift that hundredths and thirds leave in its last digits.
inline double tidied(double amount) {
  constexpr double steps = 1e6;
  return std::round(amount * steps) / steps;
}

}  // namespace alphapo::inline eval
