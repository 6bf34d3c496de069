#include "alphapo/eval/replay.h"

#include <algorithm>

#include "alphapo/base/detail/text.h"
#include "alphapo/eval/review/replay_tally.h"

namespace alphapo {
namespace {

using RecordedVisitor = std::function<void(const RecordedHand&)>;
using LoggedVisitor = std::function<void(const LoggedHand&)>;

RecordedVisitor for_two_seats(const LoggedVisitor& on_hand) {
  if (!on_hand) return nullptr;
  return [&on_hand](const RecordedHand& hand) { on_hand(to_logged_hand(hand)); };
}

}  // namespace

ReplayResult replay_hands(const std::string& path, const RecordedVisitor& on_hand, const std::optional<Rules>& rules) {
  return replay_histories({path}, on_hand, rules);
}

ReplayResult replay_histories(const std::vector<std::string>& paths, const RecordedVisitor& on_hand,
                              const std::optional<Rules>& rules) {
  constexpr std::size_t most_listed = HistorySummary::max_refused_listed;
  ReplayTally tally(join(paths, ", "));
  std::int64_t departures = 0;
  std::vector<RefusedHand> departing;
  const auto add_hand = [&](const RecordedHand& hand) {
    if (hand.departure.empty()) {
      tally.add(hand);
    } else {
      ++departures;
      if (departing.size() < most_listed)
        departing.push_back({hand.file, hand.line, hand.place, hand.departure + "; some other houses allow this"});
    }
    if (on_hand) on_hand(hand);
  };
  HistorySummary summary = read_hand_histories(paths, add_hand, rules);

  ReplayResult result = std::move(tally).result(std::move(summary));
  result.skipped -= result.refusals;
  result.refusals += departures;
  result.refused.insert(result.refused.end(), departing.begin(), departing.end());
  std::ranges::sort(result.refused, {}, [](const RefusedHand& hand) { return std::tie(hand.file, hand.place); });
  result.refused.resize(std::min(result.refused.size(), most_listed));
  return result;
}

ReplayResult replay(const std::string& path, const Rules& rules, const LoggedVisitor& on_hand) {
  return replay_hands(path, for_two_seats(on_hand), rules);
}

ReplayResult replay(const std::string& path, const LoggedVisitor& on_hand) {
  return replay_hands(path, for_two_seats(on_hand));
}

}  // namespace alphapo
