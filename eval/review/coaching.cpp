#include "alphapo/eval/review/coaching.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/referee.h"
#include "alphapo/eval/review/kind_of_game.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/position.h"

namespace alphapo::inline eval {
namespace {

Leak leak_at(const RecordedHand& hand, const View& view, Action played, const ActionMix& advised) {
  const Betting& state = view.betting;
  const double big_blind = state.rules().big_blind();
  return {.hand = hand.played.number,
          .player = hand.names[view.seat],
          .position = std::string(position_name(position_of(view.seat, state.seats()))),
          .hole = view.hole,
          .board = view.board,
          .history = std::string(state.history()),
          .pot = state.pot() / big_blind,
          .to_call = state.to_call() / big_blind,
          .played = played,
          .advised = advised,
          .place = hand.place};
}

}  // namespace

Bot* Coaching::coach_for(const Rules& rules) {
  const std::string kind = kind_of_game(rules);
  if (const auto found = coaches_.find(kind); found != coaches_.end()) return found->second.get();
  if (coaches_.size() == most_kinds_of_game) coaches_.clear();
  std::unique_ptr<Bot>& coach = coaches_[kind];
  try {
    const Player player = settings_.coach(rules);
    std::unique_ptr<Bot> made = player.make();
    Referee::admit(*made, player.name, rules);
    coach = std::move(made);
  } catch (const Interrupted&) {
    throw;
  } catch (const Error& error) {
    if (first_refusal_.empty()) first_refusal_ = error.what();
  }
  return coach.get();
}

Frequency Coaching::question(const RecordedHand& hand, int seat) {
  const PlayedHand& played = hand.played;
  const Rules& rules = played.betting.rules();
  if (played.cards.holes[seat].size() == 0) {
    ++hidden_;
    return {};
  }
  Bot* const coach = coach_for(rules);
  if (coach == nullptr) {
    ++refused_;
    return {};
  }

  Frequency agreement;
  PlayedHand again{questioned_++, played.cards, Betting(rules)};
  try {
    Referee referee(again, seat, *coach, Rng(settings_.seed, stream::decisions, again.number));
    for_each_move(played.betting, [&](const Betting& state, Move move) {
      if (state.to_act() == seat) {
        const ActionMix advised = referee.ask();
        agreement.add(advised.likeliest() == move.action);
        Leak leak = leak_at(hand, referee.view(seat), move.action, advised);
        if (ranks_among_leaks(leak)) {
          // Reasons can be dear, so only here is the coach asked whether it drew its move for itself.
          leak.drawn = advised[move.action] == 0 && referee.ask_why().drawn;
          keep(std::move(leak));
        }
      }
      referee.apply_recorded(move);
    });
  } catch (const BotFailure& failure) {
    fail("hand {}: the coach: {}", played.number, failure.what());
  }
  return agreement;
}

bool Coaching::ranks_among_leaks(const Leak& leak) const {
  if (leak.weight() == 0 || settings_.leaks == 0) return false;
  return leaks_.size() < settings_.leaks || leak.weight() > leaks_.back().weight();
}

void Coaching::keep(Leak leak) {
  const auto place = std::ranges::upper_bound(leaks_, leak.weight(), std::greater(), &Leak::weight);
  leaks_.insert(place, std::move(leak));
  if (leaks_.size() > settings_.leaks) leaks_.pop_back();
}

void Coaching::finish(Review& review) {
  if (questioned_ == 0 && refused_ > 0) throw Error(first_refusal_);
  if (questioned_ == 0) fail("a coach needs a player's cards, and this history shows none");
  for (const auto& [kind, coach] : coaches_) {
    if (coach) Referee::dismiss(*coach);
  }
  std::ranges::stable_sort(leaks_, std::greater(), &Leak::pot);
  for (Leak& leak : leaks_) leak.file = file_;
  review.leaks = std::move(leaks_);
  if (hidden_ > 0) {
    review.warnings.push_back(
        fmt::format("{} time(s) a player's cards are hidden, and the coach was not asked", with_commas(hidden_)));
  }
  if (refused_ > 0) {
    review.warnings.push_back(fmt::format("{} time(s) the coach was not asked, because it does not play the game: {}",
                                          with_commas(refused_), first_refusal_));
  }
}

}  // namespace alphapo::inline eval
