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

}  // namespace

void describe_advice(Document& document, const Advice& advice, const Betting& betting,
                     const std::optional<ClassFrequencies>& exact) {
  const Explanation& why = advice.explanation;
  if (const TextTable classes = class_table(why, exact); classes.header.size() > 1) document.table(classes);
  if (why.score && exact) document.paragraph(compare_with_truth(why.score->frequencies, *exact));
  if (!why.inputs.empty()) describe_inputs(document, why.inputs);
  if (why.own_range && why.belief) {
    describe_range(document, *why.own_range, "own-range", "Its own");
    describe_range(document, *why.belief, "opponent-range", "The opponent's");
  } else if (why.belief) {
    TextTable groups{{"Sklansky group"}, {{"opponent"}}};
    for (const double share : sklansky_shares(*why.belief)) {
      groups.header.push_back(std::to_string(groups.header.size()));
      groups.rows[0].push_back(percent(share, 1));
    }
    document.table(groups);
  }
  if (why.showdown) {
    document.paragraph(fmt::format("At a showdown it would win {}, tie {} and lose {}.", percent(why.showdown->win, 1),
                                   percent(why.showdown->tie, 1), percent(why.showdown->loss(), 1)));
  }
  if (!why.move_values.empty()) {
    TextTable values{{"move", "EV in chips from here on"}};
    for (const MoveValue& value : why.move_values)
      values.add({action_label(betting, value.move), fixed(value.chips, 2)});
    document.table(values);
  }
  if (!why.rule.empty()) document.paragraph("Why: " + why.rule + ".");
  std::vector<std::string> choices;
  const auto add_choice = [&](Move move, double chance) {
    constexpr double least_shown = 0.0005;
    if (chance >= least_shown)
      choices.push_back(action_label(betting, move) +
                        (chance < 1 - least_shown ? " (" + percent(chance, 1) + ")" : ""));
  };
  add_choice(Action::fold, advice.mix.fold);
  add_choice(Action::call, advice.mix.call);
  for (const RaiseSize& size : advice.sizes) add_choice({Action::raise, size.to}, advice.mix.raise * size.share);
  if (!why.drawn) return document.paragraph("Decision: " + join(choices, ", "));
  document.paragraph(
      fmt::format("It drew: {}. This is one sample of its play. It does not show its chances, and may "
                  "answer otherwise another time.",
                  join(choices, ", ")));
}

Json advice_json(const Advice& advice) {
  const Explanation& why = advice.explanation;
  Json explanation{{"rule", why.rule}};
  const auto set = [&](const char* key, const auto& value) {
    if (value) explanation[key] = *value;
  };
  if (why.score) {
    explanation.update({{"completions", why.score->frequencies.completions()},
                        {"frequencies", why.score->frequencies.counts},
                        {"terms", why.score->terms},
                        {"score", why.score->score},
                        {"threshold", why.score->threshold}});
    set("raise_threshold", why.score->raise_threshold);
  }
  set("own_classes", why.own_classes);
  set("opponent_classes", why.opponent_classes);
  set("win_chance", why.win_chance);
  set("break_even", why.break_even);
  if (why.showdown)
    explanation.update({{"win", why.showdown->win}, {"tie", why.showdown->tie}, {"loss", why.showdown->loss()}});
  if (why.belief) explanation.update({{"groups", sklansky_shares(*why.belief)}, {"grid", grid_of(*why.belief)}});
  if (why.own_range) explanation["own_grid"] = grid_of(*why.own_range);
  for (const auto& [move, chips] : why.move_values) {
    const Json to = move.action == Action::raise ? Json(move.to) : Json();
    explanation["action_evs"].push_back({{"action", action_name(move.action)}, {"to", to}, {"ev", chips}});
  }
  for (const NetworkInput& input : why.inputs) explanation["inputs"][input.name] = input.value;
  explanation["stance"] = why.stance == Stance::bluffing       ? "bluffing"
                          : why.stance == Stance::slow_playing ? "slow_playing"
                                                               : "straight";
  return {{"actions", {{"fold", advice.mix.fold}, {"call", advice.mix.call}, {"raise", advice.mix.raise}}},
          {"sampled", why.drawn},
          {"explanation", explanation}};
}

}  // namespace alphapo::app
