#pragma once

#include <optional>
#include <string>

#include <toml++/toml.h>

#include "alphapo/data/hand_history.h"

namespace alphapo::inline data {

struct PhhReading {
  std::optional<RecordedHand> hand;
  std::string why_skipped;  ///< if there is no hand
  bool has_free_fold = false;
};

/// Follows one hand through the betting, and settles it. `place` is its number unless it states one.
/// Throws if it breaks the format or the rules.
PhhReading read_phh_hand(const toml::table& table, std::int64_t place);

}  // namespace alphapo::inline data
