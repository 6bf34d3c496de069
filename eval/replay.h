#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "alphapo/data/hand_history.h"

namespace alphapo {

struct ReplayResult {
  static constexpr std::size_t max_listed = 100;

  std::int64_t hands = 0;
  std::map<std::string, double> totals;  ///< by the rules, whatever the file says
  std::int64_t mismatches = 0;           ///< stated payoffs and totals that differ from those
  std::vector<std::string> listed_mismatches;
  std::vector<std::string> warnings;
};

/// Recomputes every payoff of a hand history, in constant memory. `on_hand`, if given, sees each hand.
ReplayResult replay(const std::string& path, const Rules& rules,
                    const std::function<void(const LoggedHand&)>& on_hand = nullptr);
/// The same, where an ACPC log follows the game that it names, or limit hold'em if it names none.
ReplayResult replay(const std::string& path, const std::function<void(const LoggedHand&)>& on_hand = nullptr);

}  // namespace alphapo
