#include "alphapo/bot/consult.h"

#include "alphapo/base/detail/fail.h"

namespace alphapo {

Advice consult(Bot& bot, const View& view, std::uint64_t seed) {
  const Betting& betting = view.betting;
  const Rules& rules = betting.rules();
  if (betting.finished()) fail("the hand is over after '{}', so there is nothing to decide", betting.history());
  if (betting.to_act() != view.seat) fail("it is not this seat's turn");
  if (view.hole.empty()) fail("{} deals {} hole card(s), not 0", rules.name, rules.hole_cards);
  check_deal({{CardList(view.hole.sorted())}, view.board}, betting);

  Betting state(rules);
  const auto now = [&] {
    return View{view.seat, view.hole, view.board.first(rules.board_size(state.street())), state};
  };
  bot.begin_hand({now(), 0, Rng(seed).next()});
  for_each_action(betting, [&](const Betting&, Action action) {
    if (state.to_act() == view.seat) bot.act(now());  // as in a real hand; an outside bot's answer must be read
    state.apply(action);
    bot.observe(now());
  });
  const ActionMix mix = bot.act(view);
  mix.check(betting);
  return {mix, bot.explain(view)};
}

}  // namespace alphapo
