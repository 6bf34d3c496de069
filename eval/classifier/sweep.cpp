#include "alphapo/eval/sweep.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/bot/alphapo_bot.h"
#include "alphapo/eval/play_hands.h"
#include "alphapo/eval/standings.h"

namespace alphapo {
namespace {

/// AlphaPo at each risk value, with its tables made.
std::vector<Player> alphapo_players(const SweepSettings& settings, const Lookahead& lookahead,
                                    const Execution& execution) {
  if (!settings.rules.is_holdem()) fail("a sweep needs a hold'em game, not {}", settings.rules.name);
  std::vector<Player> players;
  for (const double risk : settings.risks) {
    RiskProfile profile = settings.profile;
    profile.risk = risk;
    players.push_back({fmt::format("alphapo:risk={}", risk), [=] { return make_alphapo_bot(lookahead, profile); }});
  }
  try {
    lookahead.prepare(execution);
  } catch (const Interrupted&) {  // `play_hands` notices that too, and reports no games
  }
  return players;
}

/// Without lineups so far.
Schedule schedule_of(const SweepSettings& settings, const std::vector<Player>& players, int games_a_deal) {
  if (settings.risks.empty() || settings.games < 1) fail("a sweep needs at least one risk value and one game");
  if (players.size() != settings.risks.size()) fail("a sweep needs one player for each risk value");
  return {settings.rules, players, {}, Blocks{settings.games, games_a_deal}.count(), settings.seed};
}

/// Adds up a sweep. Each risk value has `sides` lineups in a row, with the bot first.
class SweepTally {
 public:
  SweepTally(const std::vector<double>& risks, int sides)
      : sides_(sides),
        place_(risks.size()),
        chips_(risks.size()),
        squares_(risks.size()),
        standings_(risks.size(), sides, Standings::paired) {
    for (const double risk : risks) rows_.push_back({.risk = risk});
    std::vector<std::size_t> by_risk(risks.size());
    std::iota(by_risk.begin(), by_risk.end(), 0);
    std::ranges::sort(by_risk, {}, [&](std::size_t row) { return risks[row]; });
    for (std::size_t place = 0; place < by_risk.size(); ++place) place_[by_risk[place]] = place;
  }

  HandObserver observer() {
    return {.on_deal = [this](std::span<const LineupHand> hands) { add_deal(hands); },
            .on_start = [this](bool learning) { standings_.set_learning(learning); }};
  }

  void add_deal(std::span<const LineupHand> hands) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      chips_[place_[row]] = 0;
      for (const LineupHand& played : hands.subspan(row * sides_, sides_)) {
        ++count_of(played, rows_[row]);
        const double chips = played.payoff_of(0);
        chips_[place_[row]] += chips;
        squares_[row] += chips * chips;
      }
    }
    standings_.add_deal(chips_);
  }

  SweepResult result(const PlayOutcome& outcome) && {
    standings_.add_up(outcome.shared_by);
    add_up_doubles(outcome.shared_by, squares_);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      SweepRow& row = rows_[i];
      row.chips = standings_.sample(place_[i]);
      row.chips_a_game = standings_.chips_a_hand(place_[i]);
      for (std::int64_t* const count : {&row.wins, &row.draws, &row.losses, &row.folds})
        outcome.shared_by.add_up({count, 1});
      row.swing =
          Moments{static_cast<double>(row.games()), standings_.total(place_[i]), squares_[i]}.standard_deviation();
    }
    const std::size_t best =
        std::ranges::max_element(rows_, {}, [](const SweepRow& row) { return row.chips.sum; }) - rows_.begin();
    const std::vector<Estimate> gaps = standings_.behind(place_[best]);
    for (std::size_t i = 0; i < rows_.size(); ++i) rows_[i].behind_best = gaps[place_[i]];
    return {std::move(rows_), best, outcome.interrupted, outcome.failure};
  }

 private:
  static std::int64_t& count_of(const LineupHand& played, SweepRow& row) {
    const Betting& betting = played.hand.betting;
    if (!betting.is_in(played.first_seat)) return row.folds;
    if (!betting.showdown() || played.payoff_of(0) > 0) return row.wins;
    return played.payoff_of(0) == 0 ? row.draws : row.losses;
  }

  int sides_;
  std::vector<SweepRow> rows_;
  std::vector<std::size_t> place_;  // of each row in the standings, which are by risk so that neighbours play alike
  std::vector<double> chips_;       // of the current deal, by place
  std::vector<double> squares_;     // of each row: the sum over its games of the chips squared
  Standings standings_;
};

}  // namespace

bool SweepResult::best_stands_out() const {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i != best && !rows[i].behind_best.significant()) return false;
  }
  return true;
}

SweepResult run_sweep(const SweepSettings& settings, const std::vector<Player>& players, const Player& opponent,
                      const Execution& execution) {
  const int seats = settings.rules.seats();
  const int sides = settings.both_seats ? seats : 1;
  Schedule schedule = schedule_of(settings, players, sides);
  const int bots = static_cast<int>(players.size());
  schedule.players.resize(bots + seats - 1, opponent);  // one for each of the other seats
  schedule.dismissed = bots + 1;
  for (int bot = 0; bot < bots; ++bot) {
    std::vector<int> seated(seats);
    std::iota(seated.begin(), seated.end(), bots - 1);
    seated[0] = bot;
    for (int side = 0; side < sides; ++side)
      schedule.lineups.push_back({seated, seats - 1 - side, settings.both_seats});
  }
  SweepTally tally(settings.risks, sides);
  const PlayOutcome outcome = play_hands(schedule, tally.observer(), part_of(execution, "sweeping", 0, 1));
  return std::move(tally).result(outcome);
}

SweepResult run_sweep(const SweepSettings& settings, const Lookahead& lookahead, const Player& opponent,
                      const Execution& execution) {
  return run_sweep(settings, alphapo_players(settings, lookahead, execution), opponent, execution);
}

std::vector<SweepRow> sweep(const SweepSettings& settings, const Lookahead& lookahead, const Player& opponent,
                            const Execution& execution) {
  SweepResult result = run_sweep(settings, lookahead, opponent, execution);
  throw_if_ended_early(result);
  return std::move(result.rows);
}

RoundRobinResult run_round_robin(const SweepSettings& settings, const Lookahead& lookahead,
                                 const Execution& execution) {
  Schedule schedule = schedule_of(settings, alphapo_players(settings, lookahead, execution), seat_count);
  const int size = static_cast<int>(settings.risks.size());
  RoundRobinResult result{std::vector(size, std::vector<Estimate>(size)), schedule.deals};
  if (size == 1) return result;
  for (int i = 0; i < size; ++i) {
    for (int j = 0; j < i; ++j) {
      for (int seat = 0; seat < seat_count; ++seat) schedule.lineups.push_back({{i, j}, seat, false});
    }
  }
  std::vector<double> chips(schedule.lineups.size() / seat_count);
  Standings standings(chips.size(), seat_count);  // of the first player of each pair
  const auto on_deal = [&](std::span<const LineupHand> hands) {
    for (std::size_t pair = 0; pair < chips.size(); ++pair)
      chips[pair] = hands[2 * pair].payoff_of(0) + hands[2 * pair + 1].payoff_of(0);
    standings.add_deal(chips);
  };
  const PlayOutcome outcome = play_hands(schedule, {on_deal}, part_of(execution, "sweeping", 0, 1));

  standings.add_up(outcome.shared_by);
  result.deals = standings.deals();
  result.interrupted = outcome.interrupted;
  for (std::size_t pair = 0; pair < chips.size(); ++pair) {
    const std::vector<int>& players = schedule.lineups[2 * pair].players;
    result.chips[players[0]][players[1]] = standings.chips_a_hand(pair);
    result.chips[players[1]][players[0]] = standings.chips_a_hand(pair).reversed();
  }
  return result;
}

std::vector<std::vector<Estimate>> round_robin(const SweepSettings& settings, const Lookahead& lookahead,
                                               const Execution& execution) {
  RoundRobinResult result = run_round_robin(settings, lookahead, execution);
  if (result.interrupted) throw Interrupted();
  return std::move(result.chips);
}

}  // namespace alphapo
