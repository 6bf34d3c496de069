#include "alphapo/app/report/spot_report.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/report/format.h"
#include "alphapo/app/report/hand_grid.h"
#include "alphapo/app/report/move_table.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

using Kind = SpotNode::Kind;

constexpr std::array<std::string_view, seat_count> player_names{"first", "second"};
constexpr std::array<std::string_view, 4> kind_names{"decision", "deal", "fold", "showdown"};
/// A hand that gets to a node with less than this share of the likeliest hand's weight is left out of the grids.
constexpr double least_shown = 0.001;

void describe_classes(Document& document, const Spot& spot, const SpotNode& node) {
  const auto add = [&](const std::vector<SpotClass>& classes, const char* title, const char* name,
                       const char* caption) {
    MoveTable table{{title, "share", "equity", "EV"}, words_of(node.actions)};
    for (const SpotClass& hands : classes) {
      table.rows.push_back({hands.name,
                            {percent(hands.share, 1), percent(hands.equity, 1), fixed(in_units(spot, hands.ev), 2)},
                            hands.strategy});
    }
    add_move_table(document, table, name, caption);
  };
  add(node.classes, "made hand", "classes", "What each class of hand does");
  add(node.draws, "draw", "draws", "What the draws do");
}

void describe_runouts(Document& document, const Spot& spot, const std::vector<SpotRunout>& runouts) {
  const SpotNode& any = runouts[0].node;
  document.heading(fmt::format("For each card, the play of the {} player", player_names[any.player]));
  MoveTable table{{"card", "equity", "EV"}, words_of(any.actions)};
  for (const auto& [card, node] : runouts) {
    table.rows.push_back(
        {to_string(card), {percent(node.equity, 1), fixed(in_units(spot, node.ev), 2)}, frequencies_of(node.actions)});
  }
  add_move_table(document, table, "runouts", "How the card changes the play");
}

void describe_decision(Document& document, const Spot& spot, const SpotNode& node) {
  if (std::isnan(node.actions[0].frequency))
    return document.paragraph(
        "No pair of hands gets here: the solution never plays this way, or a range needs one of these cards.");

  std::vector<MoveGrid> moves = move_grids(words_of(node.actions));
  TextTable table{{"key", "move", "frequency"}};
  for (std::size_t i = 0; i < moves.size(); ++i)
    table.add({moves[i].letter, moves[i].word, percent(node.actions[i].frequency, 1)});
  document.table(table);
  describe_classes(document, spot, node);

  const double largest = std::ranges::max(node.hands, {}, &SpotHand::weight).weight;
  HandGrid equity;
  HandGrid ev;
  for (const SpotHand& hand : node.hands) {
    if (hand.weight < least_shown * largest) continue;
    for (std::size_t i = 0; i < moves.size(); ++i) moves[i].shares.add(hand.cards, hand.share, hand.strategy[i]);
    equity.add(hand.cards, hand.share, hand.equity);
    ev.add(hand.cards, hand.share, in_units(spot, hand.ev));
  }
  add_strategy_grid(document, moves);
  add_grid(document, equity, {"equity", "Equity, in percent", "equity", 100, 0.5});
  add_grid(document, ev, {"ev", "EV, in chips from here on", "ev"});
  document.paragraph("Suited hands are above the diagonal. A cell is the mean over its hands that get here.");
}

}  // namespace

std::string_view name_of(SpotNode::Kind kind) { return kind_names[static_cast<int>(kind)]; }

std::vector<std::string> words_of(const std::vector<SpotAction>& actions) {
  std::vector<std::string> words(actions.size());
  std::ranges::transform(actions, words.begin(), &SpotAction::word);
  return words;
}

std::vector<double> frequencies_of(const std::vector<SpotAction>& actions) {
  std::vector<double> frequencies(actions.size());
  std::ranges::transform(actions, frequencies.begin(), &SpotAction::frequency);
  return frequencies;
}

Document describe_spot(const SpotSolution& solution, const SpotView& view) {
  const SpotNode& node = view.node;
  const Spot& spot = solution.spot();
  Document document;
  document.heading(fmt::format("{}, with a pot of {} and stacks of {}", to_string(spot.board.cards()),
                               spot.amount_text(spot.pot), spot.amount_text(spot.stack)));
  TextTable players{{"player", "combos", "equity", "EV"}};
  for (int seat = 0; seat < seat_count; ++seat) {
    players.add({std::string(player_names[seat]), with_commas(spot.ranges[seat].without(spot.board.set()).combos()),
                 percent(solution.equity()[seat]), fixed(in_units(spot, solution.ev()[seat]), 2)});
  }
  document.table(players);
  document.paragraph(fmt::format("After {} iterations, a best response would gain {:.3g} chips, or {:.3g}% of the pot.",
                                 with_commas(solution.iterations()), in_units(spot, solution.exploitability()),
                                 100 * solution.exploitability() / spot.pot));
  if (node.kind == Kind::decision && node.board.size() > solution.kept_board_size())
    document.paragraph("The file leaves this street out, so it was solved again from the ranges that get there.");
  for (const std::string& lock : spot.locks) document.paragraph("Locked: " + lock);

  const std::string where = node.line.empty() ? "At the start" : "After " + join(node.line, " ");
  if (node.kind == Kind::decision) {
    document.heading(fmt::format("{}, the {} player acts, with {} in the pot", where, player_names[node.player],
                                 spot.amount_text(node.pot)));
    describe_decision(document, spot, node);
  } else if (node.kind == Kind::deal) {
    document.paragraph(
        fmt::format("{}, a card comes. Add one to the line, such as {}.", where, to_string(node.cards[0])));
    if (!view.runouts.empty()) describe_runouts(document, spot, view.runouts);
  } else {
    document.paragraph(fmt::format("{}, the hand ends in a {}.", where, name_of(node.kind)));
  }
  return document;
}

Document describe_spot_memory(double bytes) {
  const std::int64_t megabytes = std::llround(std::ceil(bytes / 1e6));
  Document document;
  document.paragraph(fmt::format("Solving this spot needs up to {} MB of memory.", with_commas(megabytes)));
  return document;
}

}  // namespace alphapo::app
