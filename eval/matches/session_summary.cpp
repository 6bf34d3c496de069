#include "alphapo/eval/session_summary.h"

#include <cmath>
#include <limits>

namespace alphapo {

int small_bet(const Rules& rules) {
  return rules.streets[0].bet_size > 0 ? rules.streets[0].bet_size : rules.big_blind();
}

SessionSummary summarise_sessions(std::span<const Session> sessions, const Rules& rules) {
  SessionSummary summary;
  Moments earnings;
  double hands = 0;
  for (const Session& session : sessions) {
    earnings.add(static_cast<double>(session.chips) / small_bet(rules) / static_cast<double>(session.hands));
    summary.sessions_won += session.chips > 0 ? 1 : 0;
    summary.hands_won += static_cast<double>(session.hands_won);
    summary.showdowns += static_cast<double>(session.showdowns);
    hands += static_cast<double>(session.hands);
  }
  summary.sessions_won_t = (2 * summary.sessions_won - earnings.count) / std::sqrt(earnings.count);
  summary.small_bets_a_hand = earnings.mean();
  summary.deviation = earnings.standard_deviation();
  summary.earnings_t =
      summary.deviation > 0 ? earnings.mean() / earnings.standard_error() : std::numeric_limits<double>::quiet_NaN();
  summary.hands_won /= hands;
  summary.showdowns /= hands;
  return summary;
}

}  // namespace alphapo
