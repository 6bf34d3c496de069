#include "alphapo/eval/review.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/eval/review/coaching.h"
#include "alphapo/eval/review/cost_review.h"
#include "alphapo/eval/review/player_tally.h"
#include "alphapo/eval/review/replay_tally.h"

namespace alphapo {
namespace {

class Reviewer {
 public:
  /// `path` is empty for hands that are in memory.
  Reviewer(const std::string& path, const ReviewSettings& settings)
      : path_(path), settings_(settings), coaching_(settings), luck_(settings.seed), replayed_(path) {
    if (settings.cost && !settings.coach) fail("costs rest on a coach's ranges, so they need a coach");
  }

  void add(const RecordedHand& hand) {
    const int seats = hand.played.betting.seats();
    if (std::ssize(hand.names) != seats)
      fail("a hand of {} seats needs as many names, not {}", seats, hand.names.size());
    replayed_.add(hand);
    luck_.take_in(hand);
    departures_ += hand.departure.empty() ? 0 : 1;
    if (!hand.hero.empty()) meet_hero(hand);
    if (std::ranges::none_of(hand.names, std::bind_front(&Reviewer::is_reviewed, this))) return;

    const BySeat<Outcome> outcomes = luck_.outcomes_of(hand);
    SeatSet reviewed = 0;
    for (int seat = 0; seat < seats; ++seat) {
      if (!is_reviewed(hand.names[seat])) continue;
      reviewed |= seat_bit(seat);
      Record conduct = conduct_of(hand, seat, solved_);
      if (settings_.coach) conduct.agreement = coaching_.question(hand, seat);
      const std::int64_t time = settings_.player || follows_heroes() ? hand.time : 0;
      players_[{hand.names[seat], hand.money}].add(position_of(seat, seats), conduct, outcomes[seat], time);
    }
    if (settings_.cost) to_judge_.push_back({hand, reviewed});
  }

  Review result(HistorySummary summary, const Execution& execution) && {
    luck_.take_in(summary);
    result_.luck_removed = luck_.allowed();
    ReplayResult replayed = std::move(replayed_).result(std::move(summary));
    if (replayed.hands == 0) refuse_file(replayed);
    if (players_.empty()) refuse_player(replayed);
    for (auto& [key, tally] : players_) {
      result_.players.push_back(std::move(tally).result(key.first, key.second, result_.luck_removed));
      add_to(result_.agreement, result_.players.back().overall.agreement);
    }
    const auto by_hands = [](const auto& hero) { return hero.second; };
    if (!heroes_.empty()) result_.hero = std::ranges::max_element(heroes_, {}, by_hands)->first;
    std::ranges::stable_sort(result_.players, std::greater(),
                             [](const PlayerReview& player) { return player.overall.hands; });
    warn_of_the_file();
    if (settings_.coach) coaching_.finish(result_);
    if (settings_.cost) add_costs(result_, std::move(to_judge_), settings_, execution);
    result_.replayed = std::move(replayed);
    return std::move(result_);
  }

 private:
  bool follows_heroes() const { return !settings_.player && !settings_.everyone && !heroes_.empty(); }

  bool is_reviewed(const std::string& name) const {
    if (settings_.player) return name == *settings_.player;
    return !follows_heroes() || heroes_.contains(name);
  }

  /// Until the first hero comes, everyone is reviewed. A hero who never plays is still listed.
  void meet_hero(const RecordedHand& hand) {
    const bool is_first = heroes_.empty();
    ++heroes_[hand.hero];
    if (is_reviewed(hand.hero)) players_.try_emplace({hand.hero, hand.money});
    if (!is_first || !follows_heroes()) return;
    std::erase_if(players_, [&](const auto& entry) { return entry.first.first != hand.hero; });
    coaching_.keep_only(hand.hero);
    for (HandToJudge& earlier : to_judge_) {
      const std::vector<std::string>& names = earlier.hand.names;
      earlier.seats &= seat_bit(static_cast<int>(std::ranges::find(names, hand.hero) - names.begin()));
    }
  }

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
  SolvedHabits solved_;
  std::map<std::pair<std::string, std::string>, PlayerTally> players_;  // by name and kind of money
  std::map<std::string, std::int64_t> heroes_;                          // with their hands
  std::vector<HandToJudge> to_judge_;
  std::int64_t departures_ = 0;
  Review result_;
};

}  // namespace

Review review(const std::string& path, const ReviewSettings& settings, const Execution& execution) {
  return review_histories({path}, settings, execution);
}

Review review_histories(const std::vector<std::string>& paths, const ReviewSettings& settings,
                        const Execution& execution) {
  Reviewer reviewer(join(paths, ", "), settings);
  const auto on_hand = [&](const RecordedHand& hand) {
    if (execution.stopped()) throw Interrupted();
    reviewer.add(hand);
  };
  HistorySummary summary = read_hand_histories(paths, on_hand, settings.rules);
  return std::move(reviewer).result(std::move(summary), execution);
}

Review review(std::span<const RecordedHand> hands, const ReviewSettings& settings, const Execution& execution) {
  Reviewer reviewer("", settings);
  double done = 0;
  for (const RecordedHand& hand : hands) {
    if (execution.stopped()) throw Interrupted();
    reviewer.add(hand);
    execution.report({"reviewing", ++done / static_cast<double>(hands.size())});
  }
  return std::move(reviewer).result({}, execution);
}

}  // namespace alphapo
