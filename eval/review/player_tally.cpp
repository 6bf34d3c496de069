#include "alphapo/eval/review/player_tally.h"

#include <algorithm>

#include "alphapo/base/detail/thinning.h"
#include "alphapo/eval/review/tidied.h"

namespace alphapo::inline eval {
namespace {

constexpr std::size_t most_points = 200;
constexpr double mbb_per_big_blind = 1000;

/// A cash-out has taken the luck out of an all-in already, at the house's price.
void add_after_rake(Winnings& winnings, const Outcome& outcome) {
  const double rake = outcome.won - outcome.net;
  const double without_all_in_luck = outcome.is_cashed_out ? outcome.net : outcome.without_all_in_luck - rake;
  winnings.add(outcome.net, without_all_in_luck,
               without_all_in_luck + outcome.without_card_luck - outcome.without_all_in_luck);
}

}  // namespace

Record conduct_of(const RecordedHand& hand, int seat, SolvedHabits& solved) {
  Record record{.hands = 1, .chips = hand.played.payoffs[seat] * hand.chip, .net = hand.net(seat)};
  bool entered = false;
  bool raised_early = false;
  for_each_action(hand.played.betting, [&](const Betting& state, Action action) {
    if (state.to_act() != seat) return;
    const bool raises = action == Action::raise;
    const bool checks = action == Action::call && state.to_call() == 0;
    if (state.street() > 0) {
      if (!checks) record.aggression.add(raises);
      return;
    }
    solved.compare(state, action, record);
    entered = entered || (action != Action::fold && !checks);
    raised_early = raised_early || raises;
    if (state.raises() == 1 && state.is_legal(Action::raise)) record.three_bet.add(raises);
  });
  record.vpip.add(entered);
  record.pfr.add(raised_early);
  const bool shows_down = hand.played.betting.showdown() && hand.played.betting.is_in(seat);
  record.showdowns.add(shows_down);
  if (shows_down) record.showdowns_won.add(hand.played.payoffs[seat] > 0);
  return record;
}

void add_to(Frequency& sum, const Frequency& more) {
  sum.times += more.times;
  sum.chances += more.chances;
}

void Winnings::add(double played, double no_all_in_luck, double no_card_luck) {
  won.add(played);
  without_all_in_luck.add(no_all_in_luck);
  without_card_luck.add(no_card_luck);
}

const Moments& Winnings::adjusted(LuckRemoved luck) const {
  if (luck == LuckRemoved::none) return won;
  return luck == LuckRemoved::of_all_cards ? without_card_luck : without_all_in_luck;
}

void RecordTally::add(const Record& hand, const Outcome& outcome) {
  record_.hands += hand.hands;
  record_.chips += hand.chips;
  record_.net += hand.net;
  for (Frequency Record::*const habit : {&Record::vpip, &Record::pfr, &Record::three_bet, &Record::aggression,
                                         &Record::showdowns, &Record::showdowns_won, &Record::agreement}) {
    add_to(record_.*habit, hand.*habit);
  }
  for (ComparedHabit Record::*const habit : {&Record::opens, &Record::calls_open, &Record::raises_open}) {
    add_to((record_.*habit).own, (hand.*habit).own);
    (record_.*habit).solved_times += (hand.*habit).solved_times;
  }
  before_rake_.add(outcome.won, outcome.without_all_in_luck, outcome.without_card_luck);
  add_after_rake(after_rake_, outcome);
}

Record RecordTally::result(LuckRemoved luck) const {
  const auto in_mbb = [](const Moments& big_blinds) { return big_blinds.estimate().scaled(mbb_per_big_blind); };
  Record record = record_;
  record.chips = tidied(record.chips);
  record.net = tidied(record.net);
  record.mbb = in_mbb(before_rake_.won);
  record.adjusted_mbb = in_mbb(before_rake_.adjusted(luck));
  record.net_mbb = in_mbb(after_rake_.won);
  record.adjusted_net_mbb = in_mbb(after_rake_.adjusted(luck));
  return record;
}

void PlayerTally::add(Position position, const Record& hand, const Outcome& outcome, std::int64_t time) {
  overall_.add(hand, outcome);
  by_position_[position].add(hand, outcome);
  if (time == 0) return extend_curve(outcome);
  timed_.emplace_back(time, outcome);
}

void PlayerTally::extend_curve(const Outcome& outcome) {
  add_after_rake(so_far_, outcome);
  if (++hands_in_curve_ % hands_a_point_ != 0) return;
  points_.push_back(so_far_);
  if (points_.size() == most_points) {
    keep_every_second(points_);
    hands_a_point_ *= 2;
  }
}

PlayerReview PlayerTally::result(const std::string& name, const std::string& money, LuckRemoved luck) && {
  PlayerReview player{.name = name, .overall = overall_.result(luck), .money = money};
  using enum Position;
  for (const Position position :
       {under_the_gun, second, third, fourth, lojack, hijack, cutoff, button, small_blind, big_blind}) {
    if (by_position_.contains(position))
      player.positions.emplace_back(position_name(position), by_position_[position].result(luck));
  }

  std::ranges::stable_sort(timed_, {}, [](const auto& hand) { return hand.first; });
  for (const auto& [time, outcome] : timed_) extend_curve(outcome);
  if (hands_in_curve_ % hands_a_point_ != 0) points_.push_back(so_far_);
  for (const Winnings& point : points_) {
    const double hands = point.won.count;
    player.winnings.push_back({static_cast<std::int64_t>(hands), point.won.estimate().scaled(hands),
                               point.adjusted(luck).estimate().scaled(hands)});
  }
  return player;
}

}  // namespace alphapo::inline eval
