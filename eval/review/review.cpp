#include "alphapo/eval/review.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/base/detail/thinning.h"
#include "alphapo/eval/review/coaching.h"
#include "alphapo/eval/review/luck_remover.h"
#include "alphapo/eval/review/replay_tally.h"
#include "alphapo/eval/review/tidied.h"
#include "alphapo/poker/position.h"

namespace alphapo {
namespace {

constexpr std::size_t most_points = 200;
constexpr double mbb_per_big_blind = 1000;

/// Which correction is sound is known only at the end of the file, so both are kept.
struct Winnings {
  void add(const Outcome& outcome) {
    won.add(outcome.won);
    without_all_in_luck.add(outcome.without_all_in_luck);
    without_card_luck.add(outcome.without_card_luck);
  }
  const Moments& adjusted(LuckRemoved luck) const {
    if (luck == LuckRemoved::none) return won;
    return luck == LuckRemoved::of_all_cards ? without_card_luck : without_all_in_luck;
  }

  Moments won;
  Moments without_all_in_luck;
  Moments without_card_luck;
};

/// What one seat did in one hand, as a record without the intervals.
Record conduct_of(const RecordedHand& hand, int seat) {
  Record record{.hands = 1, .chips = hand.played.payoffs[seat] * hand.chip};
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

class RecordTally {
 public:
  void add(const Record& hand, const Outcome& outcome) {
    record_.hands += hand.hands;
    record_.chips += hand.chips;
    for (Frequency Record::*const habit : {&Record::vpip, &Record::pfr, &Record::three_bet, &Record::aggression,
                                           &Record::showdowns, &Record::showdowns_won, &Record::agreement}) {
      add_to(record_.*habit, hand.*habit);
    }
    winnings_.add(outcome);
  }

  std::int64_t hands() const { return record_.hands; }
  const Winnings& winnings() const { return winnings_; }

  Record result(LuckRemoved luck) const {
    Record record = record_;
    record.chips = tidied(record.chips);
    record.mbb = winnings_.won.estimate().scaled(mbb_per_big_blind);
    record.adjusted_mbb = winnings_.adjusted(luck).estimate().scaled(mbb_per_big_blind);
    return record;
  }

 private:
  Record record_;
  Winnings winnings_;
};

class PlayerTally {
 public:
  void add(Position position, const Record& hand, const Outcome& outcome) {
    overall_.add(hand, outcome);
    by_position_[position].add(hand, outcome);
    if (overall_.hands() % hands_a_point_ != 0) return;
    points_.push_back(overall_.winnings());
    if (points_.size() == most_points) {
      keep_every_second(points_);
      hands_a_point_ *= 2;
    }
  }

  PlayerReview result(const std::string& name, LuckRemoved luck) && {
    PlayerReview player{name, overall_.result(luck)};
    for (const auto& [position, tally] : by_position_)
      player.positions.emplace_back(position_name(position), tally.result(luck));
    if (overall_.hands() % hands_a_point_ != 0) points_.push_back(overall_.winnings());
    for (const Winnings& point : points_) {
      const double hands = point.won.count;
      player.winnings.push_back({static_cast<std::int64_t>(hands), point.won.estimate().scaled(hands),
                                 point.adjusted(luck).estimate().scaled(hands)});
    }
    return player;
  }

 private:
  RecordTally overall_;
  std::map<Position, RecordTally> by_position_;
  std::vector<Winnings> points_;
  std::int64_t hands_a_point_ = 1;
};

class Reviewer {
 public:
  /// `path` is empty for hands that are in memory.
  Reviewer(const std::string& path, const ReviewSettings& settings)
      : path_(path), settings_(settings), coaching_(path, settings), luck_(settings.seed), replayed_(path) {}

  void add(const RecordedHand& hand) {
    const int seats = hand.played.betting.seats();
    if (std::ssize(hand.names) != seats)
      fail("a hand of {} seats needs as many names, not {}", seats, hand.names.size());
    replayed_.add(hand);
    luck_.take_in(hand);
    departures_ += hand.departure.empty() ? 0 : 1;
    if (settings_.player && std::ranges::count(hand.names, *settings_.player) == 0) return;

    const BySeat<Outcome> outcomes = luck_.outcomes_of(hand);
    for (int seat = 0; seat < seats; ++seat) {
      if (settings_.player && hand.names[seat] != *settings_.player) continue;
      Record conduct = conduct_of(hand, seat);
      if (settings_.coach) conduct.agreement = coaching_.question(hand, seat);
      add_to(result_.agreement, conduct.agreement);
      players_[hand.names[seat]].add(position_of(seat, seats), conduct, outcomes[seat]);
    }
  }

  Review result(HistorySummary summary) && {
    luck_.take_in(summary);
    result_.luck_removed = luck_.allowed();
    ReplayResult replayed = std::move(replayed_).result(std::move(summary));
    if (replayed.hands == 0) refuse_file(replayed);
    if (players_.empty()) refuse_player(replayed);
    for (auto& [name, tally] : players_) result_.players.push_back(std::move(tally).result(name, result_.luck_removed));
    std::ranges::stable_sort(result_.players, std::greater(),
                             [](const PlayerReview& player) { return player.overall.hands; });
    warn_of_the_file();
    if (settings_.coach) coaching_.finish(result_);
    result_.replayed = std::move(replayed);
    return std::move(result_);
  }

 private:
  [[noreturn]] void refuse_file(const ReplayResult& replayed) const {
    std::vector<std::string> reasons;
    for (const auto& [reason, hands] : replayed.skipped_by_reason)
      reasons.push_back(fmt::format("; {} skipped, because {}", with_commas(hands), reason));
    if (!replayed.refused.empty())
      reasons.push_back(fmt::format("; at line {}: {}", replayed.refused[0].line, replayed.refused[0].reason));
    fail("{} has no hand to review{}", path_.empty() ? "the game" : path_, join(reasons, ""));
  }

  void warn_of_the_file() {
    if (departures_ > 0) {
      result_.warnings.push_back(fmt::format(
          "{} hand(s) follow the rules of another house, and are settled by those; 'alphapo replay' names them",
          with_commas(departures_)));
    }
    if (result_.luck_removed == LuckRemoved::none) {
      result_.warnings.emplace_back(
          "there is no result without luck, because some all-in players' cards are not shown: to correct only the "
          "other all-ins would be biased");
    }
  }

  [[noreturn]] void refuse_player(const ReplayResult& replayed) const {
    constexpr std::size_t most_listed = 30;
    if (replayed.totals.size() > most_listed) fail("no player is called {}", in_quotes(*settings_.player));
    std::vector<std::string> names;
    for (const auto& [name, chips] : replayed.totals) names.push_back(name);
    throw Error(unknown_name("player", *settings_.player, names));
  }

  std::string path_;
  const ReviewSettings& settings_;
  Coaching coaching_;
  LuckRemover luck_;
  ReplayTally replayed_;
  std::map<std::string, PlayerTally> players_;
  std::int64_t departures_ = 0;
  Review result_;
};

}  // namespace

Review review(const std::string& path, const ReviewSettings& settings, const Execution& execution) {
  Reviewer reviewer(path, settings);
  const auto on_hand = [&](const RecordedHand& hand) {
    if (execution.stopped()) throw Interrupted();
    reviewer.add(hand);
  };
  HistorySummary summary = read_recorded_hands(path, on_hand, settings.rules);
  return std::move(reviewer).result(std::move(summary));
}

Review review(std::span<const RecordedHand> hands, const ReviewSettings& settings, const Execution& execution) {
  Reviewer reviewer("", settings);
  double done = 0;
  for (const RecordedHand& hand : hands) {
    if (execution.stopped()) throw Interrupted();
    reviewer.add(hand);
    execution.report({"reviewing", ++done / static_cast<double>(hands.size())});
  }
  return std::move(reviewer).result({});
}

}  // namespace alphapo
