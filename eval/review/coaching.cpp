#include "alphapo/eval/review/coaching.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/referee.h"
#include "alphapo/poker/detail/streams.h"

namespace alphapo::inline eval {

Frequency Coaching::question(const RecordedHand& hand, int seat) {
  const PlayedHand& played = hand.played;
  const Rules& rules = played.betting.rules();
  if (played.cards.holes[seat].size() == 0) {
    ++hidden_;
    return {};
  }
  Bot* const coach = coaches_.for_game(rules);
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
        Leak leak = leak_at(hand, state, move.action, advised);
        if (ranks_among_leaks(leak)) {
          // Reasons can be dear, so only here is the coach asked whether it drew its move for itself.
          leak.drawn = advised[move.action] == 0 && referee.ask_why().drawn;
          keep(std::move(leak));
        }
      }
      referee.apply_recorded(move);
    });
  } catch (const BotFailure& failure) {
    if (failed_++ == 0) first_failure_ = fmt::format("hand {}: the coach: {}", played.number, failure.what());
    return {};
  }
  return agreement;
}

void Coaching::keep_only(const std::string& player) {
  std::erase_if(leaks_, [&](const Leak& leak) { return leak.player != player; });
  hidden_ = 0;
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
  if (questioned_ == 0 && refused_ > 0) throw Error(coaches_.first_refusal());
  if (failed_ > 0 && failed_ == questioned_) throw Error(first_failure_);
  if (questioned_ == 0) fail("a coach needs a player's cards, and this history shows none");
  coaches_.dismiss();
  std::ranges::stable_sort(leaks_, std::greater(), &Leak::pot);
  review.leaks = std::move(leaks_);
  if (hidden_ > 0) {
    review.warnings.push_back(
        fmt::format("{} time(s) a player's cards are hidden, and the coach was not asked", with_commas(hidden_)));
  }
  if (refused_ > 0) {
    review.warnings.push_back(fmt::format("{} time(s) the coach was not asked, because it does not play the game: {}",
                                          with_commas(refused_), coaches_.first_refusal()));
  }
  if (failed_ > 0)
    review.warnings.push_back(
        fmt::format("{} time(s) the coach failed, first in {}", with_commas(failed_), first_failure_));
}

}  // namespace alphapo::inline eval
