#include "alphapo/eval/match.h"

#include <cmath>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/eval/internal/match_schedule.h"
#include "alphapo/eval/standings.h"

namespace alphapo {
namespace {

constexpr std::int64_t timeline_points = 500;

/// Adds up a match, deal by deal.
class MatchTally {
 public:
  MatchTally(const Schedule& schedule, int sessions)
      : seats_(schedule.rules.seats()),
        deals_(schedule.deals),
        deals_a_session_(schedule.deals / sessions),
        mbb_per_chip_(schedule.rules.mbb_per_chip()),
        standings_(seats_, static_cast<int>(schedule.lineups.size())),
        result_{.players = std::vector<PlayerResult>(seats_)} {}

  void add_deal(std::span<const LineupHand> hands) {
    if (standings_.deals() == std::ssize(result_.sessions) * deals_a_session_) {
      result_.sessions.emplace_back();
      session_chips_ = 0;
    }
    BySeat<double> chips{};
    for (const LineupHand& played : hands) {
      add_hand(played);
      for (int player = 0; player < seats_; ++player) chips[player] += played.payoff_of(player);
    }
    standings_.add_deal(std::span(chips).first(seats_));
    session_chips_ += chips[0];
    result_.sessions.back().chips = static_cast<std::int64_t>(session_chips_);
    if (standings_.deals() * timeline_points >= deals_ * (std::ssize(result_.winnings) + 1))
      result_.winnings.emplace_back(result_.hands, standings_.chips_in_all(0));
  }

  MatchResult result(const PlayOutcome& outcome) && {
    for (int player = 0; player < seats_; ++player) {
      result_.players[player].mbb = standings_.chips_a_hand(player).scaled(mbb_per_chip_);
      result_.players[player].learned = outcome.learned[player];
    }
    result_.mbb = result_.players[0].mbb;
    result_.styles = {result_.players[0].style, result_.players[1].style};
    result_.learned = {result_.players[0].learned, result_.players[1].learned};
    result_.ci95_without_duplicate = by_hand_.estimate().ci95 * mbb_per_chip_;
    result_.failure = outcome.failure;
    return std::move(result_);
  }

 private:
  void add_hand(const LineupHand& played) {
    const Betting& betting = played.hand.betting;
    const int showdown = betting.showdown() ? 1 : 0;
    ++result_.hands;
    result_.showdowns += showdown;
    by_hand_.add(played.payoff_of(0));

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
  std::int64_t deals_;
  std::int64_t deals_a_session_;
  double mbb_per_chip_;
  Standings standings_;
  Moments by_hand_;  // the first player's chips, as if the hands were independent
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
  MatchTally tally(schedule, settings.sessions);
  const auto on_deal = [&](std::span<const LineupHand> hands) {
    tally.add_deal(hands);
    announce(hands, settings);
  };
  const PlayOutcome outcome = play_hands(schedule, {on_deal}, in_one_process(execution));
  return std::move(tally).result(outcome);
}

MatchResult play_match(const Player& first, const Player& second, const MatchSettings& settings,
                       const Execution& execution) {
  return play_match(std::vector{first, second}, settings, execution);
}

}  // namespace alphapo
