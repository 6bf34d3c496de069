#include "alphapo/app/report/local_response_report.h"

#include <fmt/format.h>

#include "alphapo/app/report/format.h"
#include "alphapo/app/report/measuring_report.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

std::string response_summary(const std::string& target_name, const MatchSettings& settings, const MatchResult& match) {
  std::string text = fmt::format("A local best response to {} wins {} mbb a hand (95% interval), in {} {}hands of {}. ",
                                 target_name, with_interval(match.mbb, 1), with_commas(match.hands),
                                 settings.duplicate ? "duplicate " : "", settings.rules.name);
  if (match.adjusted) {
    text += fmt::format("{} that is {}. ", reduction_phrase(settings.reduction.method),
                        with_interval(match.adjusted->mbb, 1));
  }
  return text + "This is a lower bound: a true best response wins at least as much, and may win far more.";
}

TextTable parts_table(const std::string& title, const std::vector<ResponsePart>& parts, std::int64_t all_hands) {
  TextTable table{{title, "hands", "mbb of the total", "mbb in each such hand"}};
  for (const ResponsePart& part : parts) {
    const double share_of_hands = static_cast<double>(part.hands) / static_cast<double>(all_hands);
    table.add({part.name, with_commas(part.hands), with_interval(part.mbb, 1),
               signed_fixed(part.mbb.mean / share_of_hands, 0)});
  }
  return table;
}

Chart parts_chart(const std::vector<ResponsePart>& parts) {
  std::vector<NamedEstimate> rows;
  rows.reserve(parts.size());
  for (const ResponsePart& part : parts) rows.push_back({part.name, part.mbb});
  return interval_chart({"mbb a hand"}, rows);
}

Json parts_json(const std::vector<ResponsePart>& parts) {
  Json list = Json::array();
  for (const ResponsePart& part : parts) {
    Json& json = list.emplace_back();
    json["name"] = part.name;
    json["hands"] = part.hands;
    json["mbb_per_hand"] = part.mbb.mean;
    json["ci95"] = part.mbb.ci95;
  }
  return list;
}

}  // namespace

void describe_local_response(Document& document, const std::string& target_name, const MatchSettings& settings,
                             const LocalResponseResult& result) {
  document.paragraph(response_summary(target_name, settings, result.match));
  document.table(parts_table("last street", result.by_street, result.match.hands));
  document.table(parts_table("response's move", result.by_move, result.match.hands));
  document.paragraph(
      "Each table adds up to the total as played. A hand counts for the street of its last move, and for the "
      "response's last bet or raise if it made one. A bluff is a bet with cards that are behind most hands at that "
      "point. Folds lose against any bot, so look at where the gains are.");
  document.chart("local-response",
                 "What the response wins from " + target_name + " by kind of move, with 95% intervals",
                 parts_chart(result.by_move));
}

Json local_response_json(const Rules& rules, int first_street, const LocalResponseResult& result) {
  const MatchResult& match = result.match;
  Json json;
  json["chips_per_hand"] = match.mbb.mean / rules.mbb_per_chip();
  json["mbb_per_hand"] = match.mbb.mean;
  json["ci95"] = match.mbb.ci95;
  json["exact"] = false;
  json["hands"] = match.hands;
  json["from"] = street_name(first_street);
  if (match.adjusted) json["adjusted"] = adjusted_json(*match.adjusted);
  json["by_street"] = parts_json(result.by_street);
  json["by_move"] = parts_json(result.by_move);
  return json;
}

}  // namespace alphapo::app
