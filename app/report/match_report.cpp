#include "alphapo/app/report/match_report.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/report/charts.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/measuring_report.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/eval/session_summary.h"

namespace alphapo::app {
namespace {

double ratio(std::int64_t part, std::int64_t whole) { return static_cast<double>(part) / static_cast<double>(whole); }

/// The adjusted result, where there is one, is the better guide.
const Estimate& best_estimate(const PlayerResult& player) {
  return player.adjusted ? player.adjusted->mbb : player.mbb;
}

std::string verdict(const PlayerNames& names, const MatchResult& result) {
  const Estimate& mbb = best_estimate(result.players[0]);
  if (mbb.significant())
    return fmt::format("The result is significant: {} is the stronger.", names[mbb.mean > 0 ? 0 : 1]);
  const std::optional<double> needed = MatchResult{.hands = result.hands, .mbb = mbb}.hands_needed();
  if (!needed) return "The result is not significant: these hands show no difference that could be tested.";
  const double more = std::clamp(*needed - static_cast<double>(result.hands), 1.0, 1e18);
  const double step = std::pow(10, std::max(0.0, std::floor(std::log10(more)) - 1));
  return fmt::format("The result is not significant. A true edge of this size would need about {} more hands to show.",
                     with_commas(static_cast<std::int64_t>(std::ceil(more / step) * step)));
}

void describe_heads_up(Document& document, const PlayerNames& names, const std::string& played, Reduction method,
                       const MatchResult& result) {
  document.heading(fmt::format("{} against {}: {}", names[0], names[1], played));
  std::string text = fmt::format("{} wins {} mbb a hand (95% interval). ", names[0], with_interval(result.mbb, 1));
  if (result.adjusted) {
    text += fmt::format("{} that is {}. {} ", reduction_phrase(method), with_interval(result.adjusted->mbb, 1),
                        worth_sentence(*result.adjusted));
  }
  document.paragraph(text + verdict(names, result));
}

void describe_standings(Document& document, const PlayerNames& names, const std::string& played, Reduction method,
                        const MatchResult& result) {
  document.heading(fmt::format("{} seats: {}", names.size(), played));
  TextTable table{{"bot", "mbb a hand, with the 95% interval"}};
  if (result.adjusted)
    table.header.insert(table.header.end(),
                        {method == Reduction::luck ? "without luck" : "with AIVAT", "plain hands a hand"});
  table.header.emplace_back("beyond its interval");
  for (std::size_t p = 0; p < names.size(); ++p) {
    const PlayerResult& player = result.players[p];
    std::vector<std::string> row{names[p], with_interval(player.mbb, 1)};
    if (player.adjusted)
      row.insert(row.end(), {with_interval(player.adjusted->mbb, 1), fixed(player.adjusted->hands_factor, 1)});
    const Estimate& mbb = best_estimate(player);
    const char* const outcome = mbb.mean > 0 ? "wins" : "loses";
    row.emplace_back(mbb.significant() ? outcome : "no");
    table.add(row);
  }
  document.table(table);
}

Series winnings_series(std::string name, const std::vector<std::pair<std::int64_t, Estimate>>& points,
                       double big_blind) {
  Series series{std::move(name), {{0, 0}}};
  for (const auto& [hands, chips] : points)
    series.points.push_back({static_cast<double>(hands), chips.mean / big_blind, chips.ci95 / big_blind});
  return series;
}

void draw_winnings(Document& document, const std::string& name, const Rules& rules, const MatchResult& result) {
  std::vector<Series> lines{winnings_series(result.adjusted ? "as played" : "", result.winnings, rules.big_blind())};
  if (result.adjusted) lines.push_back(winnings_series("adjusted", result.adjusted_winnings, rules.big_blind()));
  document.chart("winnings", "Winnings of " + name + ", with the 95% band",
                 line_chart({"hands"}, {"big blinds"}, lines));
}

}  // namespace

void describe_match(Document& document, Json& json, const PlayerNames& names, const MatchSettings& settings,
                    const MatchResult& result) {
  json = {{"bots", names},
          {"game", settings.rules.name},
          {"hands", result.hands},
          {"duplicate", settings.duplicate},
          {"mbb_per_hand", result.mbb.mean},
          {"ci95", result.mbb.ci95},
          {"significant", result.mbb.significant()},
          {"hands_needed", result.hands_needed().value_or(NAN)},
          {"ci95_without_duplicate", result.ci95_without_duplicate},
          {"failure", result.failure ? Json(*result.failure) : Json()}};
  for (std::size_t p = 0; p < names.size(); ++p) {
    const Estimate& mbb = result.players[p].mbb;
    json["standings"].push_back({{"bot", names[p]}, {"mbb_per_hand", mbb.mean}, {"ci95", mbb.ci95}});
    if (result.adjusted) json["standings"].back()["adjusted"] = adjusted_json(*result.players[p].adjusted);
  }
  if (result.adjusted) json["adjusted"] = adjusted_json(*result.adjusted);
  json["stopped"] = result.stopped;
  const std::string played = fmt::format("{} {}hands of {}", with_commas(result.hands),
                                         settings.duplicate ? "duplicate " : "", settings.rules.name);
  if (names.size() == seat_count) {
    describe_heads_up(document, names, played, settings.reduction.method, result);
  } else {
    describe_standings(document, names, played, settings.reduction.method, result);
  }
  if (settings.until) {
    document.paragraph(stopping_sentences(*settings.until, result.stopped));
  } else if (settings.duplicate && result.mbb.ci95 > 0) {
    document.paragraph(fmt::format("Without duplicate dealing the interval of {} would be about ± {}.", names[0],
                                   fixed(result.ci95_without_duplicate, 1)));
  }

  TextTable table{{"bot", "enters", "raises", "folds", "showdowns", "wins"}};
  std::vector<std::string> lessons;
  for (std::size_t p = 0; p < names.size(); ++p) {
    const PlayStyle& style = result.players[p].style;
    const std::array<double, 5> shares{ratio(style.entered, result.hands), ratio(style.raises, style.actions),
                                       ratio(style.folded, result.hands), ratio(style.showdowns, result.hands),
                                       ratio(style.won, result.hands)};
    table.add({names[p]});
    Json& entry = json["players"].emplace_back(Json{{"learned", result.players[p].learned}});
    for (std::size_t i = 0; i < shares.size(); ++i) {
      table.rows.back().push_back(percent(shares[i], 1));
      entry[table.header[i + 1]] = shares[i];
    }
    for (const auto& [name, value] : result.players[p].learned)
      lessons.push_back(fmt::format("{} ends with {} {:.3g}.", names[p], name, value));
  }
  document.table(table);
  document.paragraph("Raises are a share of the bot's actions, and the rest are shares of hands. " +
                     join(lessons, " "));

  draw_winnings(document, names[0], settings.rules, result);
}

void describe_sessions(Document& document, Json& json, const Rules& rules, const MatchResult& result) {
  TextTable table{{"session", "chips", "small bets a hand so far", "sessions won so far", "hands won so far"}};
  Session total;
  std::int64_t played = 0, won = 0;
  Json chips = Json::array();
  for (const Session& session : result.sessions) {
    total = {total.hands + session.hands, total.chips + session.chips, total.hands_won + session.hands_won};
    won += session.chips > 0 ? 1 : 0;
    ++played;
    chips.push_back(session.chips);
    table.add({std::to_string(played), with_commas(session.chips),
               signed_fixed(ratio(total.chips, total.hands) / small_bet(rules), 3), percent(ratio(won, played)),
               percent(ratio(total.hands_won, total.hands))});
  }
  const SessionSummary summary = summarise_sessions(result.sessions, rules);
  document.heading(
      fmt::format("{} sessions of {} hands", played, with_commas(played > 0 ? result.sessions[0].hands : 0)));
  document.table(table);
  const std::string t = fmt::format("t({})", std::max<std::int64_t>(played - 1, 0));
  document.table({{"", ""},
                  {{"Sessions won", std::to_string(summary.sessions_won)},
                   {"Sessions won, " + t, fixed(summary.sessions_won_t, 2)},
                   {"Earnings, small bets a hand", signed_fixed(summary.small_bets_a_hand, 3)},
                   {"Earnings, standard deviation", fixed(summary.deviation, 3)},
                   {"Earnings, " + t, fixed(summary.earnings_t, 2)},
                   {"Hands won", percent(summary.hands_won)},
                   {"Showdowns", percent(summary.showdowns)}}});
  json["sessions"] = {{"count", played},
                      {"chips", chips},
                      {"won", summary.sessions_won},
                      {"won_t", summary.sessions_won_t},
                      {"small_bets_per_hand", summary.small_bets_a_hand},
                      {"standard_deviation", summary.deviation},
                      {"earnings_t", summary.earnings_t},
                      {"hands_won", summary.hands_won},
                      {"showdowns", summary.showdowns}};
}

}  // namespace alphapo::app
