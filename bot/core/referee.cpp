#include "alphapo/bot/referee.h"

#include <cassert>
#include <memory>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/detail/blaming.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/pots.h"

namespace alphapo {
namespace {

/// Most mixes are one action for certain. Such a draw still moves the stream on, but need not wait for its number.
Action draw(const ActionMix& mix, Rng& stream) {
  if (mix.fold > 0 || (mix.raise > 0 && mix.raise < 1)) return mix.pick(stream.uniform());
  stream.next();
  return mix.raise > 0 ? Action::raise : Action::call;
}

/// The amount on which a number from [0, 1) falls.
int pick(const RaiseSizes& sizes, double uniform) {
  for (const RaiseSize& size : sizes) {
    uniform -= size.share;
    if (uniform < 0) return size.to;
  }
  return sizes.back().to;
}

}  // namespace

Referee::Referee(PlayedHand& hand, const Bots& bots, std::uint64_t seed) : hand_(hand) {
  const int seats = betting().seats();
  for (int seat = 0; seat < seats; ++seat) {
    const Rng draws(seed, stream::decisions, seats * hand.number + seat);
    std::construct_at(&seat_at(seat), hand, seat, bots[seat], draws);
  }
  begin();
}

Referee::Referee(PlayedHand& hand, int seat, Bot& bot, Rng stream) : hand_(hand) {
  for (int any = 0; any < betting().seats(); ++any) {
    std::construct_at(&seat_at(any), hand, any, any == seat ? &bot : nullptr, stream);
  }
  begin();
}

void Referee::admit(const Bot& bot, std::string_view name, const Rules& rules) {
  const BotTraits traits = bot.traits();
  if (rules.seats() > traits.seats)
    fail("{} plays with at most {} seats, as its traits say, and this game has {}", name, traits.seats, rules.seats());
  if (rules.structure != Structure::limit && !traits.any_structure)
    fail("{} plays limit games only, as its traits say, and {} is not one", name, rules.name);
}

void Referee::forewarn(Bot& bot, std::span<Referee* const> referees) {
  std::vector<const View*> views;
  views.reserve(referees.size());
  for (Referee* const referee : referees) views.push_back(&referee->seat_to_act().view);
  if (!views.empty()) blaming(views[0]->seat, [&] { bot.expect(views); });
}

void Referee::begin() {
  show_board();
  for (int index = 0; index < betting().seats(); ++index) {
    Seat& seat = seat_at(index);
    if (seat.bot != nullptr)
      blaming(index, [&] { seat.bot->begin_hand({seat.view, hand_.number, seat.stream.next()}); });
  }
  if (betting().finished()) end();  // the blinds have left nobody a decision
}

Referee::Seat& Referee::seat_to_act() {
  Seat& seat = seat_at(betting().to_act());
  if (betting().finished() || seat.bot == nullptr) throw Error("it is not a bot's turn");
  return seat;
}

ActionMix Referee::ask() {
  Seat& seat = seat_to_act();
  return blaming(seat.view.seat, [&] {
    const ActionMix mix = seat.bot->act(seat.view);
    mix.check(betting());
    return mix;
  });
}

[[gnu::noinline]] RaiseSizes Referee::ask_sizes() {
  Seat& seat = seat_to_act();
  assert(betting().is_legal(Action::raise));
  if (betting().rules().structure == Structure::limit) return {{betting().legal().min_raise_to}};
  return blaming(seat.view.seat, [&] {
    RaiseSizes sizes = seat.bot->raise_sizes(seat.view);
    check_sizes(sizes, betting());
    return sizes;
  });
}

Explanation Referee::ask_why() {
  Seat& seat = seat_to_act();
  return blaming(seat.view.seat, [&] { return seat.bot->explain(seat.view); });
}

Decision Referee::decide() {
  Decision decision{ask()};
  Rng& stream = seat_at(betting().to_act()).stream;
  decision.action = draw(decision.mix, stream);
  if (decision.action == Action::raise && betting().rules().structure != Structure::limit)
    decision.raise_to = pick(ask_sizes(), stream.uniform());
  return decision;
}

[[gnu::flatten]] Decision Referee::step() {
  const Decision decision = decide();
  apply(decision.move());
  return decision;
}

void Referee::apply(Move move) {
  const Before before(betting());
  hand_.betting.apply(move);
  follow(before, move.action);
}

void Referee::apply_recorded(Move move) {
  const Before before(betting());
  hand_.betting.apply_recorded(move);
  follow(before, move.action);
}

/// Takes in an action that has just been played, and tells the bots.
void Referee::follow(const Before& before, Action action) {
  Activity& activity = seat_at(before.seat).activity;
  ++activity.actions;
  activity.raises += action == Action::raise ? 1 : 0;
  activity.entered |= before.street == 0 && betting().pot() > before.pot;

  if (betting().street() != before.street) show_board();
  if (betting().finished()) return end();
  for (int index = 0; index < betting().seats(); ++index) {
    Seat& seat = seat_at(index);
    if (seat.bot != nullptr) blaming(index, [&] { seat.bot->observe(seat.view); });
  }
}

void Referee::show_board() {
  const std::span<const Card> board = hand_.cards.board.cards();
  const int shown = view(0).board.size();
  const int due = betting().rules().board_size(betting().street());
  if (due > std::ssize(board)) fail("the deal has {} board cards, and the hand needs {}", board.size(), due);
  for (const Card card : board.subspan(shown, due - shown)) {
    for (Place& place : std::span(places_).first(betting().seats())) place.seat.view.board.push_back(card);
  }
}

[[gnu::noinline]] void Referee::end() {
  const int seats = betting().seats();
  hand_.payoffs = Pots(betting()).payoffs(showdown_values(betting(), hand_.cards));
  BySeat<CardSet> shown;
  for (int seat = 0; seat < seats && betting().showdown(); ++seat) {
    if (betting().is_in(seat)) shown[seat] = hand_.cards.holes[seat].set();
  }
  for (int index = 0; index < seats; ++index) {
    Seat& seat = seat_at(index);
    if (seat.bot == nullptr) continue;
    const CardSet opponent = seats == seat_count ? shown[1 - index] : CardSet();
    const HandResult result{seat.view, opponent, static_cast<int>(hand_.payoffs[index]), std::span(shown).first(seats)};
    blaming(index, [&] { seat.bot->end_hand(result); });
  }
}

}  // namespace alphapo
