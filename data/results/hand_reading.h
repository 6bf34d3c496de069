#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/data/hand_history.h"

namespace alphapo::inline data {

/// What came of one hand of a file: the hand, or the reason why not.
struct HandReading {
  /// For a hand that may be sound, but is of no use to us.
  static HandReading skipped(std::string reason) { return {.why_skipped = std::move(reason)}; }
  static HandReading illegal(std::string fault) {
    return {.why_skipped = "the hand breaks the rules", .fault = std::move(fault)};
  }
  static HandReading unreadable(std::string fault) {
    return {.why_skipped = "the hand cannot be read", .fault = std::move(fault)};
  }

  std::optional<RecordedHand> hand;
  std::string why_skipped;                ///< in words that many hands share
  std::string fault;                      ///< exactly what is wrong with a hand that is refused
  std::vector<std::string_view> remarks;  ///< literals, on what is unusual in a hand that is taken
  bool hides_all_in = false;              ///< see `HistorySummary::skipped_hidden_all_in`
};

}  // namespace alphapo::inline data
