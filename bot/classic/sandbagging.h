#pragma once

#include <array>
#include <string_view>

#include "alphapo/poker/betting.h"

/// Slow play, as in section 4 of Northfield's report. The thresholds are his; the instructions are ours.
namespace alphapo::inline bot::sandbagging {

/// The least chance of winning at which slow play starts, by version (off, v1, v2, v3) and street.
inline constexpr std::array<std::array<double, max_streets>, 4> thresholds{
    {{2, 2, 2, 2}, {0.80, 0.80, 0.80, 0.80}, {0.60, 0.70, 0.80, 0.90}, {0.65, 0.72, 0.79, 0.86}}};

/// What the opponent did last on this street.
enum class LastAction { none, check_or_call, bet_or_raise };

/// An entry has a letter for each `LastAction`: check or call (c), or bet or raise (r). So "ccc" hides the hand, "rrr"
/// springs the trap, and "crr", for the player who acts first, is a check-raise.
inline Action instruction(bool dealer, int began, int street, LastAction last) {
  static constexpr std::string_view table[2][max_streets][max_streets] = {
      // First to act after the flop. A row for the street where slow play began, a column for the street now.
      {{"ccc", "crr", "rrr", "rrr"}, {"", "ccc", "crr", "rrr"}, {"", "", "crr", "rrr"}, {"", "", "", "crr"}},
      // The dealer, who acts last, and so never lets a big bet go by.
      {{"ccc", "crc", "rrr", "rrr"}, {"", "ccc", "rrr", "rrr"}, {"", "", "crc", "rrr"}, {"", "", "", "rrr"}}};
  return parse_action(table[dealer ? 1 : 0][began][street].at(static_cast<int>(last)));
}

}  // namespace alphapo::inline bot::sandbagging
