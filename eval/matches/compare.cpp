#include "alphapo/eval/compare.h"

#include <cmath>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/eval/matches/match_schedule.h"
#include "alphapo/eval/matches/scoreboard.h"

namespace alphapo {
namespace {

/// The scoreboard's results.
enum Result { gap, first_player, second_player, result_count };

/// The lineups of a match at each table for the first player, and then the same for the second.
Schedule schedule_of(const std::array<Player, 2>& compared, const std::vector<std::vector<Player>>& tables,
                     MatchSettings settings) {
  settings.hands = Blocks{settings.hands, std::ssize(tables)}.count();
  Schedule whole = empty_schedule(settings);
  // Everyone is listed once, so that a bot which saves what it has learned does so once, from its first lineup.
  whole.players.assign(compared.begin(), compared.end());
  for (const std::vector<Player>& table : tables) whole.players.insert(whole.players.end(), table.begin(), table.end());

  for (int player = 0; player < std::ssize(compared); ++player) {
    int next_opponent = static_cast<int>(compared.size());
    for (const std::vector<Player>& table : tables) {
      std::vector<int> seated{player};
      while (seated.size() <= table.size()) seated.push_back(next_opponent++);
      for (int side = 0; side < sides_of(settings); ++side) whole.lineups.push_back({seated, side});
    }
  }
  return whole;
}

}  // namespace

Comparison compare(const Player& first, const Player& second, const std::vector<std::vector<Player>>& tables,
                   const MatchSettings& settings, const Execution& execution) {
  settings.rules.validate();
  if (tables.empty()) fail("a comparison needs opponents");
  const Schedule schedule = schedule_of({first, second}, tables, settings);
  const int hands_each = static_cast<int>(schedule.lineups.size()) / 2;
  Scoreboard scores(settings, result_count, hands_each, 2 * largest_swing(settings.rules, sides_of(settings)));
  std::array<Moments, result_count> by_hand;

  const auto on_deal = [&](std::span<const LineupHand> hands) {
    std::array<double, result_count> chips{};
    std::array<double, result_count> adjusted{};
    for (int lineup = 0; lineup < std::ssize(hands); ++lineup) {
      const Result player = lineup < hands_each ? first_player : second_player;
      chips[player] += hands[lineup].payoff_of(0);
      adjusted[player] += hands[lineup].adjusted_payoff_of(0);
      by_hand[player].add(hands[lineup].payoff_of(0));
    }
    chips[gap] = chips[first_player] - chips[second_player];
    adjusted[gap] = adjusted[first_player] - adjusted[second_player];
    scores.add_deal(chips, adjusted);
    announce(hands, settings);
  };
  const PlayOutcome outcome = play_hands(schedule, scores.observer(on_deal), in_one_process(execution));

  const Moments& firsts = by_hand[first_player];
  const Moments& seconds = by_hand[second_player];
  const double plain_variance = std::pow(firsts.standard_deviation(), 2) + std::pow(seconds.standard_deviation(), 2);
  return {.hands = outcome.deals * hands_each,
          .difference = scores.mbb(gap),
          .mbb = {scores.mbb(first_player), scores.mbb(second_player)},
          .ci95_unpaired = std::hypot(firsts.estimate().ci95, seconds.estimate().ci95) * settings.rules.mbb_per_chip(),
          .adjusted = scores.adjusted(gap, plain_variance),
          .stopped = outcome.had_enough,
          .failure = outcome.failure};
}

}  // namespace alphapo
