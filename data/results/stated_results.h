#pragma once

#include "alphapo/data/hand_history.h"

namespace alphapo::inline data {

enum class Rake { none, possible };

/// Fills in the payoffs of a finished hand from these showdown values, whether its stated results agree, and its rake.
/// Odd chips go by the rules, unless the file states exact fractions.
void settle_and_compare(RecordedHand& hand, const BySeat<HandValue>& values, Rake rake);

}  // namespace alphapo::inline data
