#include "alphapo/eval/decision_table.h"

#include "alphapo/base/detail/fail.h"

namespace alphapo {

void DecisionTable::add(const PlayedHand& hand) {
  const Rules& rules = hand.betting.rules();
  if (!hand.betting.finished()) fail("hand {} is not finished, so it has no payoffs", hand.number);
  if (!encoding.covers(rules))
    fail("hand {} has other cards or another kind of betting than the rest, so it needs arrays of its own",
         hand.number);

  for_each_move(hand.betting, [&](const Betting& state, Move move) {
    const int seat = state.to_act();
    const View view{seat, hand.cards.holes[seat].set(), hand.cards.board.first(rules.board_size(state.street())),
                    state};
    observations.resize(observations.size() + encoding.observation_size());
    encoding.observe(view, std::span(observations).last(encoding.observation_size()));

    const int taken = Encoding::action_of(state, move);
    const Encoding::Menu menu = Encoding::menu(state);
    for (int action = 0; action < encoding.action_count(); ++action)
      action_masks.push_back(menu[action] || action == taken ? 1 : 0);
    actions.push_back(taken);
    raises_to.push_back(move.to);
    payoffs.push_back(hand.payoffs[seat]);
    hands.push_back(hands_added);
    seats.push_back(seat);
    cards_known.push_back(view.hole.empty() ? 0 : 1);
  });
  ++hands_added;
}

}  // namespace alphapo
