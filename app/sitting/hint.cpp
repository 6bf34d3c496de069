#include "alphapo/app/sitting/hint.h"

#include <fmt/format.h>

#include "alphapo/app/report/format.h"
#include "alphapo/app/report/hand_story.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/registry.h"
#include "alphapo/poker/odds.h"

namespace alphapo::app {
namespace {

double equity_of(const View& view) {
  constexpr std::int64_t samples = 100'000;
  const int opponents = view.betting.players_in() - 1;
  if (opponents == 1) return hand_strength(view.hole, view.board.set());
  return odds({view.hole, view.board.set(), opponents, EquityMethod::sampled, samples}).strength.equity;
}

/// The pot without the chips that the seat to act is too short to win.
int pot_in_reach(const Betting& betting) {
  const int after_call = betting.staked(betting.to_act()) + betting.to_call();
  int pot = betting.pot();
  for (int seat = 0; seat < betting.seats(); ++seat) pot -= std::max(0, betting.staked(seat) - after_call);
  return pot;
}

/// How the recommended move squares with the equity and the pot odds.
std::string_view reconciliation(const Hint& hint, const Betting& betting) {
  constexpr double nearly_sure = 0.85;
  const bool is_free = betting.to_call() == 0;
  const bool has_odds = hint.equity >= hint.break_even;
  const bool is_ahead = hint.equity * betting.players_in() >= 1;  // of an even share of the pot
  const bool is_last_payment = betting.street() + 1 == betting.rules().street_count() ||
                               betting.after(Action::call).finished() ||
                               betting.to_call() == betting.stack(betting.to_act());
  if (is_ahead && !has_odds && hint.move.action != Action::fold) {
    return "The equity assumes that everyone stays, and the pot odds that nobody adds a chip. Among this many, you "
           "have more than an even share.";
  }
  switch (hint.move.action) {
    case Action::fold:
      if (!has_odds) return "That is too little to stay in.";
      if (hint.equity >= nearly_sure) return "Few hands beat yours, so the coach may well be wrong here.";
      return is_last_payment
                 ? "That would be enough against any two cards, but a player who has come this far holds better."
                 : "That would be enough against any two cards, but those who put chips in hold better, and "
                   "staying to the end will cost more.";
    case Action::raise:
      return is_ahead
                 ? "That is more than an even share, so a larger pot is good for you."
                 : "That is less than an even share, so this is partly a bluff: it also wins when better hands fold.";
    case Action::call: break;
  }
  if (is_free && hint.equity >= nearly_sure)
    return "Few hands beat yours, so a check hides it and lets the others bet.";
  if (is_free) {
    return is_ahead ? "That is more than an even share, but a bet would mostly be called by better hands, or give "
                      "yours away."
                    : "That is too little to build the pot with.";
  }
  if (has_odds) return "That is enough to stay in.";
  return is_last_payment
             ? "That falls short against any two cards, but the coach expects enough weak hands among the others."
             : "That falls short, but it counts only this pot: when the hand improves, it wins later chips too.";
}

std::string reason_for(const Hint& hint, const Betting& betting) {
  constexpr double all_but_certain = 0.995;
  const double chance = hint.mix[hint.move.action];
  // The reason compares these, so they must not look equal.
  const auto looks_like_equity = [&](double share) { return percent(share, 0) == percent(hint.equity, 0); };
  const int decimals = looks_like_equity(hint.break_even) || looks_like_equity(1.0 / betting.players_in()) ? 2 : 0;
  const std::string price =
      betting.to_call() > 0 ? "the pot odds ask for " + percent(hint.break_even, decimals) : "checking is free";
  return fmt::format("The coach, {}, would {} {}. Your equity against {} is {}, and {}. {}", hint.coach,
                     action_verb(betting, hint.move.action),
                     chance > all_but_certain ? "every time" : percent(chance, 0) + " of the time",
                     betting.players_in() > 2 ? "random hands" : "a random hand", percent(hint.equity, decimals), price,
                     reconciliation(hint, betting));
}

}  // namespace

std::string strongest_bot(const Rules& rules) { return rules.is_heads_up_limit() ? "equilibrium" : "neural"; }

Hint hint_for(const View& view) {
  const Rules& rules = view.betting.rules();
  if (!rules.is_holdem()) fail("hints are for hold'em games");
  const std::string coach = strongest_bot(rules);
  const Advice advice = consult(*BotRegistry::builtin().player(coach, {rules}).make(), view);

  Hint hint{equity_of(view), break_even(pot_in_reach(view.betting), view.betting.to_call()), coach, advice.mix,
            advice.mix.likeliest()};
  if (hint.move.action == Action::raise) hint.move.to = std::ranges::max(advice.sizes, {}, &RaiseSize::share).to;
  hint.reason = reason_for(hint, view.betting);
  return hint;
}

}  // namespace alphapo::app
