#include "alphapo/eval/hand_runner.h"

#include "alphapo/poker/detail/streams.h"

namespace alphapo {
namespace {

/// Runs one call into a bot, so that whatever it throws names its seat.
template <typename Call>
auto blaming(int seat, const Call& call) {
  try {
    return call();
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    throw BotFailure(seat, error.what());
  }
}

}  // namespace

HandRunner::HandRunner(const Rules& rules, const Deal& deal, const Seats& bots, std::uint64_t seed, std::int64_t number)
    : record_{number, deal, Betting(rules)},
      bots_(bots),
      views_{View{0, deal.holes[0].set(), deal.board.first(rules.board_size(0)), record_.betting},
             View{1, deal.holes[1].set(), deal.board.first(rules.board_size(0)), record_.betting}},
      decisions_{Rng(seed, stream::decisions, 2 * number), Rng(seed, stream::decisions, 2 * number + 1)} {
  for (int seat = 0; seat < seat_count; ++seat) {
    if (bots_[seat] == nullptr) continue;
    blaming(seat, [&] { bots_[seat]->begin_hand({views_[seat], number, decisions_[seat].next()}); });
  }
}

Decision HandRunner::step() {
  const int seat = betting().to_act();
  if (betting().finished() || bots_[seat] == nullptr) throw Error("it is not a bot's turn");
  const ActionMix mix = blaming(seat, [&] {
    const ActionMix answer = bots_[seat]->act(views_[seat]);
    answer.check(betting());
    return answer;
  });
  const Action action = mix.pick(decisions_[seat].uniform());
  apply(action);
  return {mix, action};
}

void HandRunner::apply(Action action) {
  const int street = betting().street();
  record_.betting.apply(action);
  if (betting().street() != street) {
    const auto dealt = record_.deal.board.cards().subspan(views_[0].board.size());
    for (const Card card : dealt.first(betting().rules().streets[street + 1].board_cards)) {
      for (View& view : views_) view.board.push_back(card);
    }
  }
  if (betting().finished()) record_.payoffs = settle(betting(), record_.deal);
  for (int seat = 0; seat < seat_count; ++seat) {
    if (bots_[seat] == nullptr) continue;
    blaming(seat, [&] {
      if (!betting().finished()) return bots_[seat]->observe(views_[seat]);
      bots_[seat]->end_hand(
          {views_[seat], betting().showdown() ? views_[1 - seat].hole : CardSet(), record_.payoffs[seat]});
    });
  }
}

const HandRecord& HandRunner::play() {
  while (!betting().finished()) step();
  return record_;
}

}  // namespace alphapo
