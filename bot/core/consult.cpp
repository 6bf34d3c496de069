#include "alphapo/bot/consult.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/referee.h"
#include "alphapo/poker/all_in_move.h"

namespace alphapo {

Advice consult(Bot& bot, const View& view, std::uint64_t seed) { return consult_with(bot, view, {.seed = seed}); }

Advice consult_with(Bot& bot, const View& view, const Consultation& consultation) {
  const Betting& betting = view.betting;
  const Rules& rules = betting.rules();
  if (betting.finished()) fail("the hand is over after '{}', so there is nothing to decide", betting.history());
  if (betting.to_act() != view.seat) fail("it is not this seat's turn");
  if (view.hole.empty()) fail("{} deals {} hole card(s), not 0", rules.name, rules.hole_cards);
  Referee::admit(bot, "this bot", rules);
  PlayedHand hand{.number = consultation.hand_number, .betting = Betting(rules)};
  hand.cards.holes[view.seat] = CardList(view.hole.sorted());
  hand.cards.board = view.board;
  check_cards(hand.cards, betting);

  Referee referee(hand, view.seat, bot, Rng(consultation.seed));
  for_each_move(betting, [&](const Betting& state, Move move) {
    if (state.to_act() == view.seat) referee.ask();  // as in a real hand; an outside bot's answer must be read
    referee.apply_recorded(move);
  });
  Advice advice{referee.ask()};
  if (advice.mix.raise > 0) advice.sizes = referee.ask_sizes();
  if (consultation.with_reasons) advice.explanation = referee.ask_why();
  return advice;
}

double all_in_raise_chance(const Advice& advice, const Betting& betting) {
  double share = 0;
  for (const RaiseSize& size : advice.sizes) {
    if (goes_all_in(betting, {Action::raise, size.to})) share += size.share;
  }
  return share * advice.mix.raise;
}

}  // namespace alphapo
