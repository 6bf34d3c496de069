#include "alphapo/app/report/tournament_report.h"

#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphapo/app/report/cross_table.h"
#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

using Pairs = std::vector<std::pair<int, int>>;

std::vector<std::string> named(const std::vector<int>& players, const std::vector<std::string>& names) {
  std::vector<std::string> found;
  for (const int player : players) found.push_back(names[player]);
  return found;
}

Json pairs_json(const Pairs& pairs, const std::vector<std::string>& names) {
  Json json = Json::array();
  for (const auto& [higher, lower] : pairs) json.push_back(named({higher, lower}, names));
  return json;
}

/// For each place of a ranking, the other places that it cannot be told from.
std::vector<std::string> close_places(const std::vector<int>& ranking, const Pairs& too_close) {
  std::vector<std::size_t> place_of(ranking.size());
  for (std::size_t place = 0; place < ranking.size(); ++place) place_of[ranking[place]] = place;
  std::vector<std::set<std::size_t>> others(ranking.size());
  for (const auto& [higher, lower] : too_close) {
    others[place_of[higher]].insert(place_of[lower] + 1);
    others[place_of[lower]].insert(place_of[higher] + 1);
  }
  std::vector<std::string> texts;
  for (const std::set<std::size_t>& places : others) texts.push_back(fmt::format("{}", fmt::join(places, ", ")));
  return texts;
}

void describe_rankings(Document& document, const std::vector<std::string>& names, const TournamentResult& result) {
  const std::vector<std::string> close = close_places(result.ranking, result.too_close);
  const std::vector<std::string> runoff_close = close_places(result.runoff_ranking, result.runoff_too_close);
  TextTable table{{"place", "by total", "mean mbb a hand", "too close to", "by run-off", "too close to"}};
  for (std::size_t place = 0; place < names.size(); ++place) {
    const int player = result.ranking[place];
    table.add({std::to_string(place + 1), names[player], signed_fixed(result.mean_mbb[player], 0), close[place],
               names[result.runoff_ranking[place]], runoff_close[place]});
  }
  document.table(table);
  document.paragraph(
      "The total rewards winning much from the weak. The run-off rewards beating the strong: it drops whoever wins "
      "least from those who are left, again and again. 'Too close to' lists the places that the 95% intervals cannot "
      "tell from this one.");
}

}  // namespace

Document describe_tournament(const std::vector<std::string>& names, const MatchSettings& settings,
                             const TournamentResult& result) {
  Document document;
  document.heading(fmt::format("Tournament: {} duplicate hands of {} for each pair", with_commas(settings.hands),
                               settings.rules.name));
  if (const int seats = settings.rules.seats(); seats > seat_count)
    document.paragraph(fmt::format("Each row sits at a table with {} copies of each column.", seats - 1));
  describe_cross_table(document, names, result.mbb, "mbb a hand", 0);
  describe_rankings(document, names, result);
  if (!result.failures.empty()) {
    document.paragraph(
        "Some matches ended early, so their figures cover fewer hands, and the means may cover different opponents.");
  }
  return document;
}

Json tournament_json(const std::vector<std::string>& names, const MatchSettings& settings,
                     const TournamentResult& result) {
  Json json;
  json["bots"] = names;
  json["hands"] = settings.hands;
  json["mbb_per_hand"] = matrix_json(result.mbb, &Estimate::mean);
  json["ci95"] = matrix_json(result.mbb, &Estimate::ci95);
  json["mean_mbb_per_hand"] = result.mean_mbb;
  json["ranking"] = named(result.ranking, names);
  json["runoff_ranking"] = named(result.runoff_ranking, names);
  json["too_close"] = pairs_json(result.too_close, names);
  json["runoff_too_close"] = pairs_json(result.runoff_too_close, names);
  json["hands_played"] = result.hands;
  json["failures"] = result.failures;
  return json;
}

}  // namespace alphapo::app
