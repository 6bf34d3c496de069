#pragma once

#include <array>

#include "alphapo/eval/match.h"

namespace alphapo {

/// The decisions at which a bot put its chance of winning in one tenth of the scale.
struct CalibrationBin {
  std::int64_t decisions = 0;
  double predicted = 0;
  Estimate observed;  ///< its share of the pot, had the cards been dealt out and shown; the interval is over deals
};

struct Calibration {
  std::int64_t decisions = 0;
  /// The mean of -ln(the chance given to the opponent's true hand), by the bot, and by a guess that knows only which
  /// cards are taken. A bot without a belief is scored as that guess.
  double log_loss = 0;
  double prior_log_loss = 0;
  Estimate gain;  ///< the second less the first
  std::array<CalibrationBin, 10> bins;
  std::int64_t hands = 0;
  bool interrupted = false;
  std::optional<std::string> failure;  ///< why the match ended early; the figures cover the deals before that
};

/// Plays a heads-up match, and holds what `bot` believed at each of its decisions against the truth.
Calibration run_calibration(const Player& bot, const Player& opponent, const MatchSettings& settings,
                            const Execution& execution = {});

/// The same, but it throws if the match ended early.
Calibration calibrate(const Player& bot, const Player& opponent, const MatchSettings& settings,
                      const Execution& execution = {});

}  // namespace alphapo
