#include "alphapo/eval/match.h"

#include <cmath>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/detail/thinning.h"
#include "alphapo/eval/matches/match_schedule.h"
#include "alphapo/eval/matches/scoreboard.h"

namespace alphapo {
namespace {

constexpr std::int64_t timeline_points = 500;

/// Adds up a match, deal by deal.
class MatchTally {
 public:
  MatchTally(const Schedule& schedule, const MatchSettings& settings)
      : seats_(schedule.rules.seats()),
        deals_drawn_(settings.until ? std::min(schedule.deals, timeline_points) : schedule.deals),
        deals_a_session_(schedule.deals / settings.sessions),
        mbb_per_chip_(schedule.rules.mbb_per_chip()),
        scores_(settings, seats_, sides_of(settings), largest_swing(schedule.rules, sides_of(settings))),
        result_{.players = std::vector<PlayerResult>(seats_)} {}

  Scoreboard& scores() { return scores_; }

  void add_deal(std::span<const LineupHand> hands) {
    const Standings& standings = scores_.as_played();
    if (standings.deals() == std::ssize(result_.sessions) * deals_a_session_) {
      result_.sessions.emplace_back();
      session_chips_ = 0;
    }
    BySeat<double> chips{};
    for (const LineupHand& played : hands) {
      add_hand(played);
      for (int player = 0; player < seats_; ++player) chips[player] += played.payoff_of(player);
    }
    const BySeat<double> adjusted = scores_.reduces() ? adjusted_chips(hands) : chips;
    scores_.add_deal(std::span(chips).first(seats_), std::span(adjusted).first(seats_));
    session_chips_ += chips[0];
    result_.sessions.back().chips = static_cast<std::int64_t>(session_chips_);
    if (standings.deals() * timeline_points >= deals_drawn_ * (std::ssize(result_.winnings) + 1)) add_point();
  }

  MatchResult result(const PlayOutcome& outcome) && {
    for (int player = 0; player < seats_; ++player) {
      result_.players[player].mbb = scores_.mbb(player);
      result_.players[player].adjusted = scores_.adjusted(player, std::pow(by_hand_[player].standard_deviation(), 2));
      result_.players[player].learned = outcome.learned[player];
    }
    result_.mbb = result_.players[0].mbb;
    result_.styles = {result_.players[0].style, result_.players[1].style};
    result_.learned = {result_.players[0].learned, result_.players[1].learned};
    result_.ci95_without_duplicate = by_hand_[0].estimate().ci95 * mbb_per_chip_;
    result_.adjusted = result_.players[0].adjusted;
    result_.stopped = outcome.had_enough;
    for (const double chips : scores_.as_played().stretches(0)) result_.stretches.push_back(chips * mbb_per_chip_);
    if (!result_.winnings.empty() && result_.winnings.back().first < result_.hands) add_point();
    result_.failure = outcome.failure;
    return std::move(result_);
  }

 private:
  BySeat<double> adjusted_chips(std::span<const LineupHand> hands) {
    BySeat<double> chips{};
    for (const LineupHand& played : hands) {
      for (int player = 0; player < seats_; ++player) chips[player] += played.adjusted_payoff_of(player);
      for (int player = 1; player < seats_; ++player) by_hand_[player].add(played.payoff_of(player));
    }
    return chips;
  }

  void add_point() {
    if (std::ssize(result_.winnings) == timeline_points) {  // the match has outgrown the points, so spread them out
      keep_every_second(result_.winnings);
      keep_every_second(result_.adjusted_winnings);
      deals_drawn_ *= 2;
    }
    result_.winnings.emplace_back(result_.hands, scores_.as_played().chips_in_all(0));
    if (scores_.reduces()) result_.adjusted_winnings.emplace_back(result_.hands, scores_.as_adjusted().chips_in_all(0));
  }

  void add_hand(const LineupHand& played) {
    const Betting& betting = played.hand.betting;
    const int showdown = betting.showdown() ? 1 : 0;
    ++result_.hands;
    result_.showdowns += showdown;
    by_hand_[0].add(played.payoff_of(0));

    Session& session = result_.sessions.back();
    ++session.hands;
    session.hands_won += played.payoff_of(0) > 0 ? 1 : 0;
    session.showdowns += betting.is_in(played.seat_of(0)) ? showdown : 0;

    for (int player = 0; player < seats_; ++player) {
      const int seat = played.seat_of(player);
      PlayStyle& style = result_.players[player].style;
      style.entered += played.activity[seat].entered ? 1 : 0;
      style.actions += played.activity[seat].actions;
      style.raises += played.activity[seat].raises;
      style.folded += betting.is_in(seat) ? 0 : 1;
      style.showdowns += betting.is_in(seat) ? showdown : 0;
      style.won += played.hand.payoffs[seat] > 0 ? 1 : 0;
    }
  }

  int seats_;
  std::int64_t deals_drawn_;  // that the timeline's points are spread over
  std::int64_t deals_a_session_;
  double mbb_per_chip_;
  Scoreboard scores_;
  BySeat<Moments> by_hand_;  // chips as if the hands were independent; without a reduction, the first player's only
  double session_chips_ = 0;
  MatchResult result_;
};

}  // namespace

std::optional<double> MatchResult::hands_needed() const {
  if (mbb.mean == 0 || std::isnan(mbb.ci95)) return std::nullopt;
  return std::ceil(static_cast<double>(hands) * std::pow(mbb.ci95 / mbb.mean, 2));
}

MatchResult play_match(const std::vector<Player>& players, const MatchSettings& settings, const Execution& execution) {
  settings.rules.validate();
  const Schedule schedule = match_schedule(players, settings);
  MatchTally tally(schedule, settings);
  const auto on_deal = [&](std::span<const LineupHand> hands) {
    tally.add_deal(hands);
    announce(hands, settings);
  };
  const PlayOutcome outcome = play_hands(schedule, tally.scores().observer(on_deal), in_one_process(execution));
  return std::move(tally).result(outcome);
}

MatchResult play_match(const Player& first, const Player& second, const MatchSettings& settings,
                       const Execution& execution) {
  return play_match(std::vector{first, second}, settings, execution);
}

}  // namespace alphapo
