#include "alphapo/bot/consult.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/referee.h"

namespace alphapo {

Advice consult(Bot& bot, const View& view, std::uint64_t seed) {
  const Betting& betting = view.betting;
  const Rules& rules = betting.rules();
  if (betting.finished()) fail("the hand is over after '{}', so there is nothing to decide", betting.history());
  if (betting.to_act() != view.seat) fail("it is not this seat's turn");
  if (view.hole.empty()) fail("{} deals {} hole card(s), not 0", rules.name, rules.hole_cards);
  Referee::admit(bot, "this bot", rules);
  PlayedHand hand{.betting = Betting(rules)};
  hand.cards.holes[view.seat] = CardList(view.hole.sorted());
  hand.cards.board = view.board;
  check_cards(hand.cards, betting);

  Referee referee(hand, view.seat, bot, Rng(seed));
  for_each_move(betting, [&](const Betting& state, Move move) {
    if (state.to_act() == view.seat) referee.ask();  // as in a real hand; an outside bot's answer must be read
    referee.apply_recorded(move);
  });
  Advice advice{referee.ask()};
  if (advice.mix.raise > 0) advice.sizes = referee.ask_sizes();
  advice.explanation = referee.ask_why();
  return advice;
}

}  // namespace alphapo
