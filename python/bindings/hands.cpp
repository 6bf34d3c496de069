#include <fmt/format.h>

#include "alphapo/app/cli/bot_options.h"
#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/report/hand_story.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/data/hand_history.h"
#include "alphapo/eval/decision_table.h"
#include "alphapo/poker/pots.h"
#include "alphapo/python/bindings/answers.h"
#include "alphapo/python/bindings/call.h"
#include "alphapo/python/bindings/hand.h"
#include "alphapo/python/bindings/views.h"

namespace alphapo::python {
namespace {

using app::operator+;
using Words = std::vector<std::string>;

Rules rules_of(const Words& words) {
  Call call;
  const app::Host host = call.host(1);
  Rules rules;
  call.run_here([&] {
    rules = app::rules_of({app::table_options() + std::vector{app::game_option("")}, words, host});
  });
  return rules;
}

void settle_if_over(PlayedHand& hand) {
  if (hand.betting.finished()) hand.payoffs = Pots(hand.betting).payoffs(showdown_values(hand.betting, hand.cards));
}

NamedHand deal(const Rules& rules, std::uint64_t seed, std::int64_t number, const Words& holes,
               const std::string& board, const std::string& history) {
  if (std::ssize(holes) > rules.seats()) fail("{} hands do not fit {} seats", holes.size(), rules.seats());
  DealtCards given{.board = CardList(parse_cards(board))};
  for (std::size_t seat = 0; seat < holes.size(); ++seat) given.holes[seat] = CardList(parse_cards(holes[seat]));
  NamedHand hand{{number, Dealer(rules, seed).cards(number, given), Betting(rules, history).detached()}};
  for (int seat = 0; seat < rules.seats(); ++seat) hand.names.push_back(fmt::format("p{}", seat + 1));
  settle_if_over(hand.played);
  return hand;
}

void play(NamedHand& hand, const py::object& move) {
  hand.played.betting.apply(read_move(move, hand.played.betting));
  settle_if_over(hand.played);
}

KeptView view_at(const PlayedHand& hand, const Betting& betting, int seat) {
  if (seat < 0 || seat >= betting.seats()) fail("there is no seat {}: they go from 0 to {}", seat, betting.seats() - 1);
  const CardList board = hand.cards.board.first(betting.rules().board_size(betting.street()));
  return KeptView({seat, hand.cards.holes[seat].set(), board, betting});
}

py::list decisions_of(const NamedHand& hand) {
  py::list decisions;
  for_each_move(hand.played.betting, [&](const Betting& state, Move move) {
    decisions.append(py::make_tuple(view_at(hand.played, state, state.to_act()), action_name(move.action), move.to));
  });
  return decisions;
}

py::list names_of(const NamedHand& hand) {
  py::list names;
  for (const std::string& name : hand.names) names.append(text_of(name));
  return names;
}

const PlayedHand& finished(const NamedHand& hand) {
  if (!hand.played.betting.finished()) fail("the hand is not over after '{}'", hand.played.betting.history());
  return hand.played;
}

std::vector<double> payoffs_of(const NamedHand& hand) {
  const std::span payoffs = std::span(finished(hand).payoffs).first(hand.played.betting.seats());
  return {payoffs.begin(), payoffs.end()};
}

std::vector<NamedHand> read_hands(const Words& paths, const Words& words) {
  Call call;
  const app::Host host = call.host(1);
  const Execution& execution = host.execution;
  std::vector<NamedHand> hands;
  std::int64_t mismatches = 0;
  const auto on_hand = [&](const RecordedHand& hand) {
    if (execution.stopped()) throw Interrupted();
    hands.push_back({hand.played, hand.names, hand.chip, hand.later_boards});
    mismatches += hand.agrees ? 0 : 1;
  };
  call.run_aside([&] {
    const app::Arguments arguments(app::table_options() + std::vector{app::game_option("")}, words, host);
    const HistorySummary summary = read_hand_histories(paths, on_hand, app::rules_for_history(arguments));
    if (hands.empty() && summary.refusals > 0)
      fail("{}:{}: {}", summary.refused[0].file, summary.refused[0].line, summary.refused[0].reason);
    for (const std::string& warning : summary.warnings) execution.note(warning);
    if (mismatches > 0)
      execution.note(fmt::format("{} stated result(s) differ from the rules', which are used here", mismatches));
  });
  return hands;
}

/// An array that takes over the values.
template <typename T>
Array<T> array_of(std::vector<T>& values) {
  auto* const owned = new std::vector<T>(std::move(values));
  const py::capsule owner(owned, [](void* held) { delete static_cast<std::vector<T>*>(held); });
  return Array<T>(std::ssize(*owned), owned->data(), owner);
}

/// Makes room for exactly these hands, since a column that grows is held twice while it moves.
void reserve_rows(DecisionTable& table, const std::vector<const NamedHand*>& hands) {
  std::size_t rows = 0;
  for (const NamedHand* hand : hands) for_each_move(hand->played.betting, [&](const Betting&, Move) { ++rows; });
  table.observations.reserve(rows * table.encoding.observation_size());
  table.action_masks.reserve(rows * table.encoding.action_count());
  for (std::vector<std::int64_t>* column : {&table.actions, &table.raises_to, &table.hands, &table.seats})
    column->reserve(rows);
  table.payoffs.reserve(rows);
  table.cards_known.reserve(rows);
}

/// Flat columns, by the names of `DecisionTable`, in the encoding of `rules`.
py::dict tabulate(const Rules& rules, const std::vector<const NamedHand*>& hands) {
  if (std::ranges::count(hands, nullptr) > 0) fail("None is not a hand");
  DecisionTable table{Encoding(rules)};
  Call call;
  const Execution execution = call.execution(1);
  call.run_aside([&] {
    reserve_rows(table, hands);
    for (const NamedHand* hand : hands) {
      if (execution.stopped()) throw Interrupted();
      table.add(hand->played);
    }
  });
  using py::literals::operator""_a;
  return py::dict("observations"_a = array_of(table.observations), "action_masks"_a = array_of(table.action_masks),
                  "actions"_a = array_of(table.actions), "raises_to"_a = array_of(table.raises_to),
                  "payoffs"_a = array_of(table.payoffs), "hands"_a = array_of(table.hands),
                  "seats"_a = array_of(table.seats), "cards_known"_a = array_of(table.cards_known));
}

}  // namespace

void bind_hands(py::module_& module) {
  bind_views(module);
  py::class_<NamedHand>(module, "Hand")
      .def_readonly("chip", &NamedHand::chip)
      .def_property_readonly("number", [](const NamedHand& hand) { return hand.played.number; })
      .def_property_readonly("names", names_of)
      .def_property_readonly("big_blind", [](const NamedHand& hand) { return hand.played.betting.rules().big_blind(); })
      .def("payoffs", payoffs_of)
      .def("play", play)
      .def("view", [](const NamedHand& hand, int seat) { return view_at(hand.played, hand.played.betting, seat); })
      .def("decisions", decisions_of)
      .def("copy", [](const NamedHand& hand) { return hand; })
      .def("story",
           [](const NamedHand& hand) {
             return text_of(app::hand_story(finished(hand), hand.names, hand.chip, hand.later_boards));
           })
      .def("phh",
           [](const NamedHand& hand) { return text_of(format_phh(finished(hand), hand.names, hand.later_boards)); });
  module.def("rules", rules_of);
  module.def("deal", deal);
  module.def("read_hands", read_hands);
  module.def("tabulate", tabulate);
}

}  // namespace alphapo::python
