#pragma once

#include "alphapo/poker/betting.h"
#include "alphapo/poker/sklansky.h"

/// The beliefs agent as van Schijndel's thesis prints it.
namespace alphapo::inline bot::thesis {

inline constexpr double fold_below = 0.35;
inline constexpr double raise_above = 0.85;

/// A bet or raise moves fixed shares from the weak groups to the strong ones, and a check or call moves some back.
BySklanskyGroup updated(const BySklanskyGroup& belief, Action action);

/// Section 6.3.1: the chance of ending in a higher class, as if the two players' classes were independent.
/// Equal classes count as half, which is the thesis's rule when a tie is worth half a win.
double chance_of_winning(const ByClass<double>& own, const ByClass<double>& opponent);

}  // namespace alphapo::inline bot::thesis
