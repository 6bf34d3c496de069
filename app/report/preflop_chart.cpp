#include "alphapo/app/report/preflop_chart.h"

#include <fmt/format.h>

#include "alphapo/app/report/advice_report.h"
#include "alphapo/app/report/format.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/consult.h"
#include "alphapo/poker/position.h"

namespace alphapo::app {
namespace {

using MixByStartingHand = std::array<ActionMix, starting_hand_count>;

/// A bot's answer for each starting hand, at one decision.
struct Answers {
  MixByStartingHand mixes;
  bool drawn = false;  ///< see `Explanation::drawn`
};

Answers answers_of(Bot& bot, const Betting& betting, std::uint64_t seed) {
  if (!betting.rules().is_holdem() || betting.street() != 0) fail("a chart is for hold'em before the flop");
  Answers answers;
  for (int hand = 0; hand < starting_hand_count; ++hand) {
    const CardSet hole = std::ranges::find(all_holes, hand, starting_hand_of)->cards();
    const Advice advice = consult(bot, {betting.to_act(), hole, {}, betting}, seed);
    answers.mixes[hand] = advice.mix;
    answers.drawn |= advice.explanation.drawn;
  }
  return answers;
}

void add_legend(Document& document, Json& json, bool drawn) {
  json["sampled"] = drawn;
  document.paragraph(fmt::format(
      "Suited hands are above the diagonal. Each cell is {}.",
      drawn ? "the one action that the bot drew (raise, call or check, fold). That is a sample, not its chances"
            : "the likeliest action (raise, call or check, fold), with its percentage unless it is certain"));
}

ActionMix over_all_hands(const MixByStartingHand& mixes) {
  ActionMix mean;
  for (const Hole hole : all_holes) {
    const ActionMix& mix = mixes[starting_hand_of(hole)];
    mean.fold += mix.fold / hole_count;
    mean.call += mix.call / hole_count;
    mean.raise += mix.raise / hole_count;
  }
  return mean;
}

Json json_of(const MixByStartingHand& mixes) {
  Json chart;
  for (int hand = 0; hand < starting_hand_count; ++hand) chart[starting_hand_name(hand)] = mix_json(mixes[hand]);
  return chart;
}

TextTable table_of(const MixByStartingHand& mixes) {
  constexpr double all_but_certain = 0.995;
  TextTable table{{""}};
  for (int hand = 0; hand < starting_hand_count; ++hand) {
    if (hand % rank_count == 0) {
      table.header.emplace_back(1, rank_letters[rank_count - 1 - hand / rank_count]);
      table.add({table.header.back()});
    }
    const Action likeliest = mixes[hand].likeliest();
    const double chance = mixes[hand][likeliest];
    table.rows.back().push_back(action_name(likeliest)[0] + (chance > all_but_certain ? "" : fixed(100 * chance, 0)));
  }
  return table;
}

}  // namespace

void describe_preflop_chart(Document& document, Json& json, Bot& bot, const Betting& betting, std::uint64_t seed) {
  const Answers answers = answers_of(bot, betting, seed);
  json["chart"] = json_of(answers.mixes);
  document.table(table_of(answers.mixes));
  add_legend(document, json, answers.drawn);
}

void describe_openings(Document& document, Json& json, Bot& bot, const Rules& rules, std::uint64_t seed) {
  bool any_drawn = false;
  for (Betting betting(rules);; betting.apply(Action::fold)) {
    const auto [mixes, drawn] = answers_of(bot, betting, seed);
    any_drawn |= drawn;
    const ActionMix mean = over_all_hands(mixes);
    const std::string_view position = position_name(position_of(betting.to_act(), rules.seats()));
    if (betting.history().empty()) json["chart"] = json_of(mixes);
    json["openings"].push_back({{"seat", betting.to_act()},
                                {"position", position},
                                {"history", betting.history()},
                                {"actions", mix_json(mean)},
                                {"chart", json_of(mixes)}});
    document.heading(fmt::format("{}, first in: it raises {} of its hands, and calls with {}", position,
                                 percent(mean.raise, 1), percent(mean.call, 1)));
    document.table(table_of(mixes));
    if (betting.players_in() == seat_count || !betting.is_legal(Action::fold)) break;
  }
  add_legend(document, json, any_drawn);
}

}  // namespace alphapo::app
