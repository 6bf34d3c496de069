#include "alphapo/app/report/preflop_chart.h"

#include <algorithm>
#include <functional>
#include <map>

#include <fmt/format.h>

#include "alphapo/app/report/advice_report.h"
#include "alphapo/app/report/format.h"
#include "alphapo/app/report/hand_story.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/consult.h"
#include "alphapo/poker/all_in_move.h"
#include "alphapo/poker/position.h"

namespace alphapo::app {
namespace {

/// A chance below this would be printed as 0%, and one that falls short of 1 by less as 100%.
constexpr double least_chance_in_cell = 0.005;

/// A bot's answer for each starting hand, at one decision.
struct Answers {
  std::vector<Advice> by_hand;
  Advice overall;      ///< over all 1,326 hands
  bool drawn = false;  ///< see `Explanation::drawn`
};

Advice over_all_hands(const std::vector<Advice>& by_hand) {
  Advice mean;
  std::map<int, double> chance_of_total;
  for (const Hole hole : all_holes) {
    const Advice& advice = by_hand[starting_hand_of(hole)];
    mean.mix.fold += advice.mix.fold / hole_count;
    mean.mix.call += advice.mix.call / hole_count;
    mean.mix.raise += advice.mix.raise / hole_count;
    for (const RaiseSize& size : advice.sizes) chance_of_total[size.to] += size.share * advice.mix.raise / hole_count;
  }
  for (const auto& [to, chance] : chance_of_total) mean.sizes.push_back({to, chance / mean.mix.raise});
  return mean;
}

Answers answers_of(Bot& bot, const Betting& betting, std::uint64_t seed) {
  if (!betting.rules().is_holdem() || betting.street() != 0) fail("a chart is for hold'em before the flop");
  Answers answers;
  for (int hand = 0; hand < starting_hand_count; ++hand) {
    const CardSet hole = std::ranges::find(all_holes, hand, starting_hand_of)->cards();
    answers.by_hand.push_back(consult(bot, {betting.to_act(), hole, {}, betting}, seed));
    answers.drawn |= answers.by_hand.back().explanation.drawn;
  }
  answers.overall = over_all_hands(answers.by_hand);
  return answers;
}

void add_legend(Document& document, Json& json, bool drawn) {
  constexpr std::string_view letters = "r raise, a raise all-in, c call or check, f fold";
  json["sampled"] = drawn;
  document.paragraph(
      "Suited hands are above the diagonal. Each cell of an 'action' grid is " +
      (drawn ? fmt::format("the one action that the bot drew ({}). That is a sample, not its chances.", letters)
             : fmt::format("the likeliest action ({}), with its percentage unless it is certain.", letters)));
}

/// The chances in `chart` add up to 1, and programs rely on that. So the sizes have keys of their own.
void add_charts(Json& json, const Answers& answers, const Betting& betting) {
  json["actions"] = mix_json(answers.overall.mix);
  add_raises(json, answers.overall, betting);
  for (int hand = 0; hand < starting_hand_count; ++hand) {
    const std::string name = starting_hand_name(hand);
    json["chart"][name] = mix_json(answers.by_hand[hand].mix);
    add_raises(json["chart_sizes"][name], answers.by_hand[hand], betting);
  }
}

/// The 13 by 13 grid, with `title` in its corner.
TextTable grid_of_hands(std::string title, const Answers& answers,
                        const std::function<std::string(const Advice&)>& cell_of) {
  TextTable table{{std::move(title)}};
  for (int hand = 0; hand < starting_hand_count; ++hand) {
    if (hand % rank_count == 0) {
      table.header.emplace_back(1, rank_letters[rank_count - 1 - hand / rank_count]);
      table.add({table.header.back()});
    }
    table.rows.back().push_back(cell_of(answers.by_hand[hand]));
  }
  return table;
}

/// Going all-in and raising less are two actions here.
std::string action_cell(const Advice& advice, const Betting& betting) {
  const double shove = all_in_raise_chance(advice, betting);
  const double smaller_raise = advice.mix.raise - shove;
  const ActionMix rivals{advice.mix.fold, advice.mix.call, std::max(shove, smaller_raise)};
  const Action likeliest = rivals.likeliest();
  const char letter = likeliest == Action::raise && shove >= smaller_raise ? 'a' : action_name(likeliest)[0];
  return letter + (rivals[likeliest] > 1 - least_chance_in_cell ? "" : fixed(100 * rivals[likeliest], 0));
}

std::string all_in_cell(const Advice& advice, const Betting& betting) {
  const double shove = all_in_raise_chance(advice, betting);
  return shove < least_chance_in_cell ? "." : fixed(100 * shove, 0);
}

/// The commonest raise that is not all-in, if any is worth showing.
std::optional<int> usual_total(const Advice& advice, const Betting& betting) {
  std::optional<RaiseSize> usual;
  for (const RaiseSize& size : advice.sizes) {
    if (goes_all_in(betting, {Action::raise, size.to}) || size.share * advice.mix.raise < least_chance_in_cell)
      continue;
    if (!usual || size.share > usual->share) usual = size;
  }
  return usual ? std::optional(usual->to) : std::nullopt;
}

/// As at a table, the total leaves out an ante.
std::string size_cell(const Advice& advice, const Betting& betting) {
  const std::optional<int> total = usual_total(advice, betting);
  return total ? std::to_string(*total - betting.street_base()) : ".";
}

/// Such as "it raises 20.1% of its hands (1.2% all-in), and calls with 3.0%".
std::string summary_of_chart(const Advice& overall, const Betting& betting) {
  std::string sizes;
  const double shove = all_in_raise_chance(overall, betting);
  if (const std::optional<int> total = usual_total(overall, betting);
      total && betting.rules().structure != Structure::limit)
    sizes = fmt::format("most often to {}", *total - betting.street_base());
  if (shove > 0) sizes += fmt::format("{}{} all-in", sizes.empty() ? "" : "; ", percent(shove, 1));
  return fmt::format("it raises {} of its hands{}, and {}s with {}", percent(overall.mix.raise, 1),
                     sizes.empty() ? "" : " (" + sizes + ")", action_verb(betting, Action::call),
                     percent(overall.mix.call, 1));
}

/// A grid of the all-ins and one of the sizes follow that of the actions, where they would say more than it does.
void describe_answers(Document& document, const Answers& answers, const Betting& betting) {
  const auto add_grid_of = [&](std::string title, const auto& cell_of) {
    document.table(
        grid_of_hands(std::move(title), answers, [&](const Advice& advice) { return cell_of(advice, betting); }));
  };
  add_grid_of("action", action_cell);

  const auto hides_a_shove = [&](const Advice& advice) {
    return all_in_raise_chance(advice, betting) >= least_chance_in_cell &&
           !action_cell(advice, betting).starts_with('a');
  };
  if (std::ranges::any_of(answers.by_hand, hides_a_shove)) add_grid_of("all-in %", all_in_cell);

  const auto is_short_of_all_in = [&](const RaiseSize& size) {
    return !goes_all_in(betting, {Action::raise, size.to});
  };
  if (std::ranges::count_if(answers.overall.sizes, is_short_of_all_in) > 1) add_grid_of("usual raise", size_cell);

  if (betting.rules().structure != Structure::limit)
    document.paragraph("Over all its hands: " + choices_text(answers.overall, betting) + ".");
}

}  // namespace

void describe_preflop_chart(Document& document, Json& json, Bot& bot, const Betting& betting, std::uint64_t seed) {
  const Answers answers = answers_of(bot, betting, seed);
  add_charts(json, answers, betting);
  describe_answers(document, answers, betting);
  add_legend(document, json, answers.drawn);
}

void describe_openings(Document& document, Json& json, Bot& bot, const Rules& rules, std::uint64_t seed) {
  bool any_drawn = false;
  for (Betting betting(rules);; betting.apply(Action::fold)) {
    const Answers answers = answers_of(bot, betting, seed);
    any_drawn |= answers.drawn;
    const std::string_view position = position_name(position_of(betting.to_act(), rules.seats()));
    if (betting.history().empty()) add_charts(json, answers, betting);
    Json& opening = json["openings"].emplace_back();
    opening["seat"] = betting.to_act();
    opening["position"] = position;
    opening["history"] = betting.history();
    add_charts(opening, answers, betting);
    document.heading(fmt::format("{}, first in: {}", position, summary_of_chart(answers.overall, betting)));
    describe_answers(document, answers, betting);
    // Blinds that are all-in may leave nobody a decision.
    if (!betting.is_legal(Action::fold) || betting.after(Action::fold).finished()) break;
  }
  add_legend(document, json, any_drawn);
}

}  // namespace alphapo::app
