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
  std::int64_t skipped = 0;  ///< hands that are of another variant or cannot be settled
  double rake = 0;           ///< that the file's winners paid; `totals` are from before it
  std::map<std::string, std::int64_t>
      skipped_by_reason;             ///< as in `HistorySummary`, so with those that no house allows
  std::int64_t refusals = 0;         ///< hands that break our rules or the format, and count in nothing above
  std::vector<RefusedHand> refused;  ///< the first `HistorySummary::max_refused_listed` of them
};

/// Recomputes every payoff of a hand history, in constant memory. The rest is as for `read_recorded_hands`, except that
/// `on_hand` may be left out. It also gets the hands that are refused here but that another house allows.
ReplayResult replay_hands(const std::string& path, const std::function<void(const RecordedHand&)>& on_hand = nullptr,
                          const std::optional<Rules>& rules = std::nullopt);

/// The same for several files, folders or archives. Where there are several kinds of money, a name in `totals` has its
/// kind in brackets after it.
ReplayResult replay_histories(const std::vector<std::string>& paths,
                              const std::function<void(const RecordedHand&)>& on_hand = nullptr,
                              const std::optional<Rules>& rules = std::nullopt);

/// The same, where `on_hand` takes hands of two seats.
ReplayResult replay(const std::string& path, const Rules& rules,
                    const std::function<void(const LoggedHand&)>& on_hand = nullptr);
ReplayResult replay(const std::string& path, const std::function<void(const LoggedHand&)>& on_hand = nullptr);

}  // namespace alphapo
