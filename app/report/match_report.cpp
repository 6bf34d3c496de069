#include "alphapo/app/report/match_report.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/report/charts.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/measuring_report.h"
#include "alphapo/base/detail/text.h"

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

/// How a bot played. Raises are a share of its actions, and the rest are shares of hands.
struct StyleShares {
  double enters = 0;
  double raises = 0;
  double folds = 0;
  double showdowns = 0;
  double wins = 0;
};

StyleShares shares_of(const PlayStyle& style, std::int64_t hands) {
  return {.enters = ratio(style.entered, hands),
          .raises = ratio(style.raises, style.actions),
          .folds = ratio(style.folded, hands),
          .showdowns = ratio(style.showdowns, hands),
          .wins = ratio(style.won, hands)};
}

void describe_styles(Document& document, const PlayerNames& names, const MatchResult& result) {
  TextTable table{{"bot", "enters", "raises", "folds", "showdowns", "wins"}};
  std::vector<std::string> lessons;
  for (std::size_t p = 0; p < names.size(); ++p) {
    const StyleShares shares = shares_of(result.players[p].style, result.hands);
    table.add({names[p], percent(shares.enters, 1), percent(shares.raises, 1), percent(shares.folds, 1),
               percent(shares.showdowns, 1), percent(shares.wins, 1)});
    for (const auto& [name, value] : result.players[p].learned)
      lessons.push_back(fmt::format("{} ends with {} {:.3g}.", names[p], name, value));
  }
  document.table(table);
  document.paragraph("Raises are a share of the bot's actions, and the rest are shares of hands. " +
                     join(lessons, " "));
}

Json style_json(const PlayerResult& player, std::int64_t hands) {
  const StyleShares shares = shares_of(player.style, hands);
  Json json;
  json["learned"] = player.learned;
  json["enters"] = shares.enters;
  json["raises"] = shares.raises;
  json["folds"] = shares.folds;
  json["showdowns"] = shares.showdowns;
  json["wins"] = shares.wins;
  return json;
}

}  // namespace

Document describe_match(const PlayerNames& names, const MatchSettings& settings, const MatchResult& result) {
  Document document;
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
  describe_styles(document, names, result);
  draw_winnings(document, names[0], settings.rules, result);
  return document;
}

Json match_json(const PlayerNames& names, const MatchSettings& settings, const MatchResult& result) {
  Json json;
  json["bots"] = names;
  json["game"] = settings.rules.name;
  json["hands"] = result.hands;
  json["duplicate"] = settings.duplicate;
  json["mbb_per_hand"] = result.mbb.mean;
  json["ci95"] = result.mbb.ci95;
  json["significant"] = result.mbb.significant();
  json["hands_needed"] = result.hands_needed().value_or(NAN);
  json["ci95_without_duplicate"] = result.ci95_without_duplicate;
  json["failure"] = result.failure ? Json(*result.failure) : Json();
  for (std::size_t p = 0; p < names.size(); ++p) {
    const PlayerResult& player = result.players[p];
    Json& standing = json["standings"].emplace_back(standing_json(names[p], player.mbb));
    if (player.adjusted) standing["adjusted"] = adjusted_json(*player.adjusted);
  }
  if (result.adjusted) json["adjusted"] = adjusted_json(*result.adjusted);
  json["stopped"] = result.stopped;
  for (const PlayerResult& player : result.players) json["players"].push_back(style_json(player, result.hands));
  return json;
}

}  // namespace alphapo::app
