#include "alphapo/app/report/leak_report.h"

#include <fmt/format.h>

#include "alphapo/app/report/advice_report.h"
#include "alphapo/app/report/command_lines.h"
#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

std::string_view name_of_method(const Cost& cost) {
  return cost.method == Cost::Method::solver ? "solver" : "estimate";
}

std::string replay_command_of(const Leak& leak, const ReviewWords& words) {
  return fmt::format("alphapo replay {}{} --place {}", shell_word(leak.file), words.table_options, leak.place);
}

/// Empty unless two players played that street after the flop.
std::string spot_command_of(const Leak& leak, const ReviewWords& words) {
  if (!leak.spot_line) return "";
  return fmt::format("{} spot --from {} --place {} --street {} --coach {}{}", program_for(words.coach),
                     shell_word(leak.file), leak.place, street_name(leak.street()), shell_word(words.coach),
                     leak.spot_line->empty() ? "" : " --line " + shell_word(*leak.spot_line));
}

Json leak_json(const Leak& leak, const ReviewWords& words) {
  Json json;
  json["file"] = leak.file;
  json["place"] = leak.place;
  json["hand"] = leak.hand;
  json["player"] = leak.player;
  json["position"] = leak.position;
  json["hole"] = to_string(leak.hole);
  json["board"] = to_string(leak.board.cards());
  json["history"] = leak.history;
  json["pot"] = leak.pot;
  json["to_call"] = leak.to_call;
  json["played"] = action_name(leak.played);
  json["advised"] = action_name(leak.advised.likeliest());
  json["sampled"] = leak.drawn;
  json["actions"] = mix_json(leak.advised);
  json["replay_command"] = replay_command_of(leak, words);
  if (!leak.cost) return json;
  json["cost"] = leak.cost->big_blinds.mean;
  json["cost_ci95"] = leak.cost->big_blinds.ci95;
  json["method"] = name_of_method(*leak.cost);
  json["best"] = action_name(leak.cost->best);
  json["best_to"] = leak.cost->best == Action::raise ? Json(leak.cost->best_to) : Json();
  json["spot_line"] = leak.spot_line ? Json(*leak.spot_line) : Json();
  json["spot_command"] = leak.spot_line ? Json(spot_command_of(leak, words)) : Json();
  return json;
}

Json cost_total_json(const CostTotal& total) {
  return {{"decisions", total.decisions},
          {"mistakes", total.mistakes},
          {"cost", total.big_blinds.mean},
          {"cost_ci95", total.big_blinds.ci95}};
}

Json costs_json(const CostReview& costs) {
  Json json = cost_total_json(costs.all);
  json.update({{"hands", costs.hands}, {"failed", costs.failed}, {"left", costs.left}});
  const auto add = [&](const char* key, const std::vector<CostTotal>& totals) {
    json[key] = Json::array();
    for (const CostTotal& total : totals)
      json[key].emplace_back(Json{{"name", total.name}}).update(cost_total_json(total));
  };
  add("by_street", costs.by_street);
  add("by_position", costs.by_position);
  add("by_move", costs.by_move);
  return json;
}

std::vector<std::string> leak_row(const Leak& leak) {
  std::vector<std::string> row{std::to_string(leak.place),
                               std::to_string(leak.hand),
                               leak.player,
                               leak.position,
                               to_string(leak.hole),
                               to_string(leak.board.cards()),
                               fixed(leak.pot, 1),
                               fixed(leak.to_call, 1),
                               std::string(leak.word_for(leak.played))};
  if (const std::optional<Cost>& cost = leak.cost) {
    const std::string size = cost->best == Action::raise ? " " + fixed(cost->best_to, 1) : "";
    row.push_back(std::string(leak.word_for(cost->best)) + size);
    row.push_back(fmt::format("{} ± {}", fixed(cost->big_blinds.mean, 2), fixed(cost->big_blinds.ci95, 2)));
    row.emplace_back(name_of_method(*cost));
    return row;
  }
  const Action advised = leak.advised.likeliest();
  row.push_back(
      fmt::format("{} ({})", leak.word_for(advised), leak.drawn ? "one draw" : percent(leak.advised[advised], 0)));
  return row;
}

void describe_totals(Document& document, const std::vector<CostTotal>& totals, const std::string& title) {
  TextTable table{{title, "decisions", "mistakes", "cost in big blinds"}};
  std::vector<NamedEstimate> bars;
  for (const CostTotal& total : totals) {
    table.add(
        {total.name, with_commas(total.decisions), with_commas(total.mistakes), with_interval(total.big_blinds, 1)});
    bars.push_back({total.name, total.big_blinds});
  }
  document.table(table);
  document.chart("cost-by-" + title, "What the decisions cost, by " + title, interval_chart({"big blinds"}, bars));
}

void describe_costs(Document& document, const CostReview& costs, const std::string& coach) {
  document.heading("What the decisions cost");
  document.paragraph(fmt::format("{} decisions in {} hands gave away {} big blinds.", with_commas(costs.all.decisions),
                                 with_commas(costs.hands), with_interval(costs.all.big_blinds, 1)));
  if (costs.left > 0)
    document.paragraph(fmt::format("It was stopped before the {} smallest pots.", with_commas(costs.left)));
  if (costs.failed > 0) document.paragraph(fmt::format("{} more could not be judged.", with_commas(costs.failed)));
  document.paragraph(fmt::format(
      "Every figure rests on the ranges with which {0} would have come there, and real opponents may hold others. A "
      "'solver' figure is from a solution of that turn or river, and has its accuracy beside it. An 'estimate' is from "
      "hands that {0} played out, with a 95% interval. A move that a good strategy sometimes makes costs nothing.",
      coach));
  if (costs.all.decisions == 0) return;
  describe_totals(document, costs.by_street, "street");
  describe_totals(document, costs.by_position, "position");
  describe_totals(document, costs.by_move, "move");
}

}  // namespace

void describe_leaks(Document& document, const Review& review, const ReviewWords& words) {
  if (review.costs) describe_costs(document, *review.costs, words.coach);
  document.heading(review.costs ? "The dearest decisions" : "Where " + words.coach + " disagrees");
  document.paragraph(fmt::format("{} likeliest action is the one that was played in {} of {} decisions.",
                                 review.costs ? "The coach's" : "Its", percent(review.agreement.share(), 1),
                                 with_commas(review.agreement.chances)));
  if (review.leaks.empty()) return;
  TextTable table{{"place", "hand", "player", "position", "cards", "board", "pot", "to call", "played"}};
  table.header.emplace_back(review.costs ? "best" : "the coach");
  if (review.costs) table.header.insert(table.header.end(), {"cost", "method"});
  std::vector<std::string> commands;
  for (const Leak& leak : review.leaks) {
    table.add(leak_row(leak));
    commands.push_back(replay_command_of(leak, words));
    if (leak.spot_line) commands.push_back(spot_command_of(leak, words));
  }
  document.table(table);
  document.paragraph(fmt::format(
      "Amounts are in big blinds. A disagreement is a mistake only if the coach is the better player. A hand's place "
      "counts the hands of its file from 1. In the same order, these commands tell each hand's story{}:",
      review.costs ? ", and open it in the solver if two players were left after the flop" : ""));
  document.commands(commands);
}

void add_leaks_json(Json& json, const Review& review, const ReviewWords& words) {
  json["decisions"] = review.agreement.chances;
  json["agreement"] = review.agreement.share();
  json["leaks"] = Json::array();
  for (const Leak& leak : review.leaks) json["leaks"].push_back(leak_json(leak, words));
  if (review.costs) json["costs"] = costs_json(*review.costs);
}

}  // namespace alphapo::app
