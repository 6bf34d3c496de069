#include "alphapo/app/report/session_report.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/eval/session_summary.h"

namespace alphapo::app {
namespace {

TextTable running_totals_table(const Rules& rules, const std::vector<Session>& sessions) {
  TextTable table{{"session", "chips", "small bets a hand so far", "sessions won so far", "hands won so far"}};
  int played = 0;
  double sessions_won = 0;
  double hands = 0;
  double hands_won = 0;
  double chips = 0;
  for (const Session& session : sessions) {
    ++played;
    if (session.chips > 0) ++sessions_won;
    hands += static_cast<double>(session.hands);
    hands_won += static_cast<double>(session.hands_won);
    chips += static_cast<double>(session.chips);
    table.add({std::to_string(played), with_commas(session.chips), signed_fixed(chips / hands / small_bet(rules), 3),
               percent(sessions_won / played), percent(hands_won / hands)});
  }
  return table;
}

TextTable session_summary_table(const Rules& rules, const std::vector<Session>& sessions) {
  const SessionSummary summary = summarise_sessions(sessions, rules);
  const std::int64_t degrees_of_freedom = std::max<std::int64_t>(std::ssize(sessions) - 1, 0);
  const std::string t = fmt::format("t({})", degrees_of_freedom);
  TextTable table{{"", ""}};
  table.add({"Sessions won", std::to_string(summary.sessions_won)});
  table.add({"Sessions won, " + t, fixed(summary.sessions_won_t, 2)});
  table.add({"Earnings, small bets a hand", signed_fixed(summary.small_bets_a_hand, 3)});
  table.add({"Earnings, standard deviation", fixed(summary.deviation, 3)});
  table.add({"Earnings, " + t, fixed(summary.earnings_t, 2)});
  table.add({"Hands won", percent(summary.hands_won)});
  table.add({"Showdowns", percent(summary.showdowns)});
  return table;
}

}  // namespace

void describe_sessions(Document& document, const Rules& rules, const std::vector<Session>& sessions) {
  const std::int64_t hands_in_each = sessions.empty() ? 0 : sessions[0].hands;
  document.heading(fmt::format("{} sessions of {} hands", sessions.size(), with_commas(hands_in_each)));
  document.table(running_totals_table(rules, sessions));
  document.table(session_summary_table(rules, sessions));
}

Json sessions_json(const Rules& rules, const std::vector<Session>& sessions) {
  const SessionSummary summary = summarise_sessions(sessions, rules);
  Json json;
  json["count"] = sessions.size();
  json["chips"] = Json::array();
  for (const Session& session : sessions) json["chips"].push_back(session.chips);
  json["won"] = summary.sessions_won;
  json["won_t"] = summary.sessions_won_t;
  json["small_bets_per_hand"] = summary.small_bets_a_hand;
  json["standard_deviation"] = summary.deviation;
  json["earnings_t"] = summary.earnings_t;
  json["hands_won"] = summary.hands_won;
  json["showdowns"] = summary.showdowns;
  return json;
}

}  // namespace alphapo::app
