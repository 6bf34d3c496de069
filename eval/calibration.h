#pragma once

#include <array>

#include "alphapo/eval/match.h"

namespace alphapo {

/// The decisions at which a bot put its chance of winning in one tenth of the scale.
struct CalibrationBin {
  std::int64_t decisions = 0;
  double predicted = 0;
  Estimate observed;  ///< its share of the pot, had the cards been dealt out and shown; the interval is over hands
};

struct Calibration {
  std::int64_t decisions = 0;
  /// The mean of -ln(the chance given to the opponent's true hand), by the bot, and by a guess that knows only which
  /// cards are taken. A bot without a belief is scored as that guess.
  double log_loss = 0;
  double prior_log_loss = 0;
  Estimate gain;  ///< the second less the first
  std::array<CalibrationBin, 10> bins;
};

/// Plays a match of single deals, and holds what `bot` believed at each of its decisions against the truth.
Calibration calibrate(const Player& bot, const Player& opponent, const MatchSettings& settings,
                      const Execution& execution = {});

}  // namespace alphapo
