#include "alphapo/eval/acpc_client.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/acpc.h"
#include "alphapo/poker/detail/streams.h"

namespace alphapo {
namespace {

MatchState understand(const std::string& line, const Rules& rules) {
  try {
    return parse_match_state(line, rules);
  } catch (const Error& error) {
    fail("the dealer sent {}: {}. Does it play {}? See --game.", in_quotes(line), error.what(), rules.name);
  }
}

}  // namespace

Moments play_at_dealer(Bot& bot, Socket& dealer, const Rules& rules, std::uint64_t seed) {
  Moments chips;
  std::int64_t open_hand = -1;
  Rng rng(seed);
  dealer.write_line(acpc_version_line, Deadline::max());
  while (const std::optional<std::string> line = dealer.read_line(Deadline::max())) {
    const MatchState state = understand(*line, rules);
    const Betting& betting = state.betting;
    const View view{state.seat, state.deal.holes[state.seat].set(), state.deal.board, betting};
    if (open_hand != state.number) {
      const Betting start(rules);
      open_hand = state.number;
      rng = Rng(seed, stream::decisions, 2 * state.number + state.seat);
      bot.begin_hand({{view.seat, view.hole, view.board.first(rules.board_size(0)), start}, state.number, rng.next()});
    }
    if (betting.finished()) {
      const int payoff = settle(betting, state.deal)[state.seat];
      bot.end_hand({view, betting.showdown() ? state.deal.holes[1 - state.seat].set() : CardSet(), payoff});
      chips.add(payoff);
      open_hand = -1;
      continue;
    }
    if (!betting.history().empty()) bot.observe(view);
    if (betting.to_act() != state.seat) continue;
    const ActionMix mix = bot.act(view);
    mix.check(betting);
    dealer.write_line(fmt::format("{}:{}", *line, action_name(mix.pick(rng.uniform()))[0]), Deadline::max());
  }
  bot.end_match();
  if (open_hand >= 0)
    fail("the dealer hung up in the middle of hand {}, after {} whole hands and {} chips", open_hand, chips.count,
         chips.sum);
  return chips;
}

}  // namespace alphapo
