#include "alphapo/app/report/hand_story.h"

#include <fmt/format.h>

#include "alphapo/base/detail/text.h"
#include "alphapo/poker/hand_description.h"

namespace alphapo::app {

std::string_view action_verb(const Betting& state, Action action) {
  if (action == Action::fold) return "fold";
  if (action == Action::raise) return state.to_call() == 0 && state.street() > 0 ? "bet" : "raise";
  if (state.to_call() == 0) return "check";
  return state.rules().is_continue_or_fold() ? "continue" : "call";
}

std::string action_label(const Betting& state, Move move, double chip) {
  if (move.action == Action::fold) return "fold";
  const int seat = state.to_act();
  const bool raises = move.action == Action::raise;
  const int raise_cost = move.to != 0 ? move.to - state.staked(seat) : state.to_raise();
  const int cost = raises ? raise_cost : state.to_call();
  if (cost == 0) return "check";

  std::string_view verb = action_verb(state, move.action);
  if (verb == "raise") verb = "raise to";
  const int amount = raises ? state.bet(seat) + cost : cost;
  return fmt::format("{} {:.12g}{}", verb, amount * chip, cost == state.stack(seat) ? ", all-in" : "");
}

std::string hand_story(const PlayedHand& hand, std::span<const std::string> names, double chip,
                       std::span<const CardList> later_boards) {
  const Betting& betting = hand.betting;
  const Betting start(betting.rules());
  std::string text = fmt::format("Hand {}\n", hand.number);
  for (int seat = 0; seat < betting.seats(); ++seat) {
    const CardList& hole = hand.cards.holes[seat];
    const int posted = start.committed(seat);
    text += fmt::format("  {} {}holds {}\n", printable(names[seat]),
                        posted > 0 ? fmt::format("posts {:.12g} and ", posted * chip) : "",
                        hole.size() == 0 ? "unknown cards" : to_string(hole.cards()));
  }

  int street = -1;
  const auto come_to = [&](const Betting& state) {
    if (std::exchange(street, state.street()) == state.street()) return;
    const CardList board = hand.cards.board.first(state.rules().board_size(street));
    text += fmt::format("{} {}(pot {:.12g})\n", street_name(street), street == 0 ? "" : to_string(board.cards()) + " ",
                        state.pot() * chip);
  };
  for_each_move(betting, [&](const Betting& state, Move move) {
    come_to(state);
    text += fmt::format("  {}: {}\n", printable(names[state.to_act()]), action_label(state, move, chip));
  });
  come_to(betting);  // the board may be dealt out after an all-in
  for (const CardList& board : later_boards) text += fmt::format("run again {}\n", to_string(board.cards()));

  text += "result\n";
  for (int seat = 0; seat < betting.seats(); ++seat) {
    const CardSet hole = hand.cards.holes[seat].set();
    text += fmt::format("  {}: {:+.12g}", printable(names[seat]), hand.payoffs[seat] * chip);
    if (betting.showdown() && betting.is_in(seat) && !hole.empty()) {
      text += " with " + describe(evaluate(hole | hand.cards.board.set()));
      for (const CardList& board : later_boards) text += "; then " + describe(evaluate(hole | board.set()));
    }
    text += '\n';
  }
  return text;
}

}  // namespace alphapo::app
