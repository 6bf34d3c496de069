#include "alphapo/app/report/hand_story.h"

#include <fmt/format.h>

#include "alphapo/base/detail/text.h"
#include "alphapo/poker/hand_description.h"

namespace alphapo::app {

std::string action_label(const Betting& state, Action action, double chip) {
  if (action == Action::fold) return "fold";
  if (action == Action::raise) {
    const double total = (state.bet(state.to_act()) + state.to_raise()) * chip;
    return fmt::format("{} {:g}", state.to_call() == 0 && state.street() > 0 ? "bet" : "raise to", total);
  }
  if (state.to_call() == 0) return "check";
  return fmt::format("{} {:g}", state.rules().is_continue_or_fold() ? "continue" : "call", state.to_call() * chip);
}

std::string hand_story(const HandRecord& hand, const SeatNames& names, double chip) {
  const Rules& rules = hand.betting.rules();
  std::string text = fmt::format("Hand {}\n", hand.number);
  for (int seat = 0; seat < seat_count; ++seat) {
    const CardList& hole = hand.deal.holes[seat];
    text +=
        fmt::format("  {} posts {:g} and holds {}\n", printable(names[seat]), (rules.ante + rules.blinds[seat]) * chip,
                    hole.size() == 0 ? "unknown cards" : to_string(hole.cards()));
  }
  int street = -1;
  for_each_action(hand.betting, [&](const Betting& state, Action action) {
    if (std::exchange(street, state.street()) != state.street()) {
      text += fmt::format("{} {}(pot {:g})\n", street_name(street),
                          street == 0 ? "" : to_string(hand.deal.board.first(rules.board_size(street)).cards()) + " ",
                          state.pot() * chip);
    }
    text += fmt::format("  {}: {}\n", printable(names[state.to_act()]), action_label(state, action, chip));
  });
  text += "result\n";
  for (int seat = 0; seat < seat_count; ++seat) {
    const bool shows = hand.betting.showdown() && hand.deal.holes[seat].size() > 0;
    text +=
        fmt::format("  {}: {:+g}{}\n", printable(names[seat]), hand.payoffs[seat] * chip,
                    shows ? " with " + describe(evaluate(hand.deal.holes[seat].set() | hand.deal.board.set())) : "");
  }
  return text;
}

}  // namespace alphapo::app
