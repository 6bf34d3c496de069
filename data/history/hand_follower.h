#pragma once

#include "alphapo/data/history/hand_script.h"
#include "alphapo/data/results/hand_reading.h"

namespace alphapo::inline data {

/// Plays a script by exactly these rules, and settles it.
HandReading follow_script(const HandScript& script, const Rules& rules, double chip);

}  // namespace alphapo::inline data
