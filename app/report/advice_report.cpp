#include "alphapo/app/report/advice_report.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/report/format.h"
#include "alphapo/app/report/hand_grid.h"
#include "alphapo/app/report/hand_story.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/sklansky.h"

namespace alphapo::app {
namespace {

TextTable class_table(const Explanation& why, const std::optional<ClassFrequencies>& exact) {
  TextTable table{{"final class"}};
  for (const std::string_view name : class_names) table.add({std::string(name)});
  const auto column = [&](const std::string& title, const auto& cell) {
    table.header.push_back(title);
    for (int c = 0; c < class_count; ++c) table.rows[c].push_back(cell(c));
  };
  if (why.score) column("completions", [&](int c) { return with_commas(why.score->frequencies.counts[c]); });
  if (why.own_classes) column(why.score ? "F" : "own", [&](int c) { return percent((*why.own_classes)[c], 3); });
  if (exact) column("exact F", [&](int c) { return percent(exact->share(c), 3); });
  if (why.opponent_classes) column("opponent", [&](int c) { return percent((*why.opponent_classes)[c], 3); });
  if (why.score) column("term", [&](int c) { return fixed(why.score->terms[c], 4); });
  return table;
}

std::string compare_with_truth(const ClassFrequencies& network, const ClassFrequencies& exact) {
  if (network == exact) return "The network's frequencies are the exact ones.";
  // What the network invents matters more than what it misses, since a completion counts as its highest verdict.
  ByClass<int> surplus{};
  std::ranges::transform(network.counts, exact.counts, surplus.begin(), std::minus());
  const auto worst = static_cast<int>(std::ranges::max_element(surplus) - surplus.begin());
  return fmt::format("The network's frequencies are not exact. It overstates {} the most: {}, where the truth is {}.",
                     class_names[worst], percent(network.share(worst)), percent(exact.share(worst)));
}

/// A line for each group of inputs, such as "hand" for "hand.equity", with those that are not zero.
void describe_inputs(Document& document, const std::vector<NetworkInput>& inputs) {
  std::string text;
  std::string_view last_group;
  for (const NetworkInput& input : inputs) {
    if (input.value == 0) continue;
    const std::size_t dot = input.name.find('.');
    const std::string_view group = std::string_view(input.name).substr(0, dot);
    text += group == last_group ? "," : fmt::format("\n{}:", group);
    text += fmt::format(" {} {:.3g}", input.name.substr(dot + 1), input.value);
    last_group = group;
  }
  document.paragraph(fmt::format("The network has {} inputs. These are the ones that are not zero.", inputs.size()));
  for (const std::string_view line : split_words(text, "\n")) document.paragraph(line);
}

using ByStartingHand = std::array<double, starting_hand_count>;

ByStartingHand grid_of(const Range& range) {
  ByStartingHand grid{};
  for (int hole = 0; hole < hole_count; ++hole) grid[starting_hand_of(all_holes[hole])] += range.weights[hole];
  return grid;
}

void describe_range(Document& document, const Range& range, const std::string& name, std::string_view whose) {
  HandGrid grid;
  for (int hole = 0; hole < hole_count; ++hole) {
    if (range.weights[hole] > 0) grid.add(all_holes[hole].cards(), 1, range.weights[hole]);
  }
  const std::string caption = fmt::format("{} range: the weight of each hand, in percent of the likeliest", whose);
  add_grid(document, grid, {name, caption, "weight", 100 / std::ranges::max(range.weights)});
}

void describe_beliefs(Document& document, const Explanation& why) {
  if (!why.belief) return;
  if (why.own_range) {
    describe_range(document, *why.own_range, "own-range", "Its own");
    describe_range(document, *why.belief, "opponent-range", "The opponent's");
    return;
  }
  TextTable groups{{"Sklansky group"}, {{"opponent"}}};
  for (int group = 1; const double share : sklansky_shares(*why.belief)) {
    groups.header.push_back(std::to_string(group++));
    groups.rows[0].push_back(percent(share, 1));
  }
  document.table(groups);
}

TextTable move_value_table(const std::vector<MoveValue>& values, const Betting& betting) {
  TextTable table{{"move", "EV in chips from here on"}};
  for (const MoveValue& value : values) table.add({action_label(betting, value.move), fixed(value.chips, 2)});
  return table;
}

std::string decision_text(const Advice& advice, const Betting& betting) {
  const std::string choices = choices_text(advice, betting);
  if (!advice.explanation.drawn) return "Decision: " + choices;
  return "It drew: " + choices +
         ". This is one sample of its play. It does not show its chances, and may answer otherwise another time.";
}

const char* stance_word(Stance stance) {
  if (stance == Stance::bluffing) return "bluffing";
  return stance == Stance::slow_playing ? "slow_playing" : "straight";
}

Json move_value_json(const MoveValue& value) {
  Json json;
  json["action"] = action_name(value.move.action);
  json["to"] = value.move.action == Action::raise ? Json(value.move.to) : Json();
  json["ev"] = value.chips;
  return json;
}

Json explanation_json(const Explanation& why) {
  Json json;
  json["rule"] = why.rule;
  if (why.score) add_score(json, *why.score);
  if (why.score && why.score->raise_threshold) json["raise_threshold"] = *why.score->raise_threshold;
  if (why.own_classes) json["own_classes"] = *why.own_classes;
  if (why.opponent_classes) json["opponent_classes"] = *why.opponent_classes;
  if (why.win_chance) json["win_chance"] = *why.win_chance;
  if (why.break_even) json["break_even"] = *why.break_even;
  if (why.showdown) {
    json["win"] = why.showdown->win;
    json["tie"] = why.showdown->tie;
    json["loss"] = why.showdown->loss();
  }
  if (why.belief) {
    json["groups"] = sklansky_shares(*why.belief);
    json["grid"] = grid_of(*why.belief);
  }
  if (why.own_range) json["own_grid"] = grid_of(*why.own_range);
  for (const MoveValue& value : why.move_values) json["action_evs"].push_back(move_value_json(value));
  for (const NetworkInput& input : why.inputs) json["inputs"][input.name] = input.value;
  json["stance"] = stance_word(why.stance);
  return json;
}

}  // namespace

void describe_advice(Document& document, const Advice& advice, const Betting& betting,
                     const std::optional<ClassFrequencies>& exact) {
  const Explanation& why = advice.explanation;
  if (const TextTable classes = class_table(why, exact); classes.header.size() > 1) document.table(classes);
  if (why.score && exact) document.paragraph(compare_with_truth(why.score->frequencies, *exact));
  if (!why.inputs.empty()) describe_inputs(document, why.inputs);
  describe_beliefs(document, why);
  if (why.showdown) {
    document.paragraph(fmt::format("At a showdown it would win {}, tie {} and lose {}.", percent(why.showdown->win, 1),
                                   percent(why.showdown->tie, 1), percent(why.showdown->loss(), 1)));
  }
  if (!why.move_values.empty()) document.table(move_value_table(why.move_values, betting));
  if (!why.rule.empty()) document.paragraph("Why: " + why.rule + ".");
  document.paragraph(decision_text(advice, betting));
}

std::string choices_text(const Advice& advice, const Betting& betting) {
  constexpr double least_chance = 0.0005;  // anything less would be printed as 0.0%
  std::vector<std::string> choices;
  const auto add_choice = [&](Move move, double chance) {
    if (chance < least_chance) return;
    const bool certain = chance >= 1 - least_chance;
    choices.push_back(action_label(betting, move) + (certain ? "" : " (" + percent(chance, 1) + ")"));
  };
  add_choice(Action::fold, advice.mix.fold);
  add_choice(Action::call, advice.mix.call);
  for (const RaiseSize& size : advice.sizes) add_choice({Action::raise, size.to}, advice.mix.raise * size.share);
  return join(choices, ", ");
}

void add_raises(Json& json, const Advice& advice, const Betting& betting) {
  json["raises"] = Json::array();
  for (const RaiseSize& size : advice.sizes) {
    Json& entry = json["raises"].emplace_back();
    entry["to"] = size.to;
    entry["probability"] = size.share * advice.mix.raise;
  }
  json["all_in"] = all_in_raise_chance(advice, betting);
}

Json advice_json(const Advice& advice) {
  Json json;
  json["actions"] = mix_json(advice.mix);
  json["sampled"] = advice.explanation.drawn;
  json["explanation"] = explanation_json(advice.explanation);
  return json;
}

void add_score(Json& json, const ScoreBreakdown& score) {
  json["completions"] = score.frequencies.completions();
  json["frequencies"] = score.frequencies.counts;
  json["terms"] = score.terms;
  json["score"] = score.score;
  json["threshold"] = score.threshold;
}

Json mix_json(const ActionMix& mix) {
  Json json;
  json["fold"] = mix.fold;
  json["call"] = mix.call;
  json["raise"] = mix.raise;
  return json;
}

}  // namespace alphapo::app
