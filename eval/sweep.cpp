#include "alphapo/eval/sweep.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/bot/internal/alphapo_team.h"
#include "alphapo/eval/hand_runner.h"
#include "alphapo/eval/internal/sweep_tally.h"

namespace alphapo {
namespace {

constexpr std::int64_t block_size = 1024;

using Bots = std::vector<std::unique_ptr<Bot>>;

std::vector<RiskProfile> profiles_of(const SweepSettings& settings) {
  if (!settings.rules.is_holdem()) fail("a sweep needs a hold'em game, not {}", settings.rules.name);
  std::vector<RiskProfile> profiles(settings.risks.size(), settings.profile);
  for (std::size_t i = 0; i < profiles.size(); ++i) profiles[i].risk = settings.risks[i];
  return profiles;
}

void require_games(const SweepSettings& settings) {
  if (settings.risks.empty() || settings.games < 1) fail("a sweep needs at least one risk value and one game");
}

SweepGame game_of(const HandRecord& hand, int seat) {
  const int chips = hand.payoffs[seat];
  if (hand.betting.folder() == seat) return {SweepGame::fold, chips};
  if (hand.betting.folder() >= 0 || chips > 0) return {SweepGame::win, chips};
  return {chips == 0 ? SweepGame::draw : SweepGame::loss, chips};
}

/// Plays deals in blocks, and hands each whole deal's results to `on_deal` in order. Returns whether it was stopped.
template <typename Result, typename PlayDeal, typename OnDeal>
bool for_each_deal(std::int64_t deals, const Execution& execution, const PlayDeal& play_deal, const OnDeal& on_deal) {
  const Blocks blocks{deals, block_size};
  const Share share{execution.cluster, blocks.count()};
  std::vector<std::vector<std::vector<Result>>> results(execution.thread_count());
  const auto work = [&](std::int64_t step, int worker) {
    results[worker].clear();
    for (std::int64_t deal = blocks.begin(share[step]); deal < blocks.end(share[step]) && !execution.stopped(); ++deal)
      results[worker].push_back(play_deal(deal, worker));
  };
  try {
    parallel_for(share.count(), execution, "sweeping", work, [&](std::int64_t, int worker) {
      for (const std::vector<Result>& deal : results[worker]) on_deal(deal);
    });
  } catch (const Interrupted&) {
    return true;
  }
  return execution.stopped();
}

SweepResult sweep_bots(const SweepSettings& settings, const std::function<Bots()>& make_bots, const Player& opponent,
                       const Execution& execution) {
  require_games(settings);
  const Dealer dealer(settings.rules, settings.seed);
  const int sides = settings.both_seats ? 2 : 1;
  const bool learning = opponent.make()->traits().learns || make_bots()[0]->traits().learns;
  const Execution how = learning ? in_order(execution) : execution;
  struct Seated {
    std::array<Bots, 2> bots, opponents;
  };
  std::vector<Seated> seated(how.thread_count());
  const auto play_deal = [&](std::int64_t number, int worker) {
    auto& [bots, opponents] = seated[worker];
    for (int side = 0; side < sides && bots[side].empty(); ++side) {
      bots[side] = make_bots();
      while (opponents[side].size() < bots[side].size()) opponents[side].push_back(opponent.make());
    }
    const Deal deal = dealer.deal(number);
    std::vector<SweepGame> games;
    for (std::size_t i = 0; i < settings.risks.size(); ++i) {
      for (int side = 0; side < sides; ++side) {
        const int seat = sides == 1 ? 1 : static_cast<int>((1 + number + side) % 2);
        HandRunner::Seats seats{};
        seats[seat] = bots[side][i].get();
        seats[1 - seat] = opponents[side][i].get();
        games.push_back(game_of(HandRunner(settings.rules, deal, seats, settings.seed, number).play(), seat));
      }
    }
    return games;
  };
  SweepTally tally(settings.risks, sides);
  const bool interrupted = for_each_deal<SweepGame>(Blocks{settings.games, sides}.count(), how, play_deal,
                                                    [&](std::span<const SweepGame> games) { tally.add_deal(games); });
  SweepResult result = std::move(tally).result(how.cluster);
  result.interrupted = interrupted;
  return result;
}

/// A stop here is noticed again by the loop that follows, which then reports no games.
void prepare(const Lookahead& lookahead, const Execution& execution) {
  try {
    lookahead.prepare(execution);
  } catch (const Interrupted&) {
  }
}

}  // namespace

bool SweepResult::best_stands_out() const {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i != best && !rows[i].behind_best.significant()) return false;
  }
  return true;
}

SweepResult run_sweep(const SweepSettings& settings, const Lookahead& lookahead, const Player& opponent,
                      const Execution& execution) {
  const std::vector<RiskProfile> profiles = profiles_of(settings);
  prepare(lookahead, execution);
  return sweep_bots(
      settings, [&] { return make_alphapo_team(lookahead, profiles); }, opponent, execution);
}

SweepResult run_sweep(const SweepSettings& settings, const std::vector<Player>& players, const Player& opponent,
                      const Execution& execution) {
  if (players.size() != settings.risks.size()) fail("a sweep needs one player for each risk value");
  const auto make_bots = [&] {
    Bots bots;
    for (const Player& player : players) bots.push_back(player.make());
    return bots;
  };
  return sweep_bots(settings, make_bots, opponent, execution);
}

std::vector<SweepRow> sweep(const SweepSettings& settings, const Lookahead& lookahead, const Player& opponent,
                            const Execution& execution) {
  SweepResult result = run_sweep(settings, lookahead, opponent, execution);
  if (result.interrupted) throw Interrupted();
  return std::move(result.rows);
}

RoundRobinResult run_round_robin(const SweepSettings& settings, const Lookahead& lookahead,
                                 const Execution& execution) {
  require_games(settings);
  const std::vector<RiskProfile> profiles = profiles_of(settings);
  prepare(lookahead, execution);
  const std::size_t size = profiles.size();
  const Dealer dealer(settings.rules, settings.seed);
  std::vector<Bots> teams(execution.thread_count());
  const auto play_deal = [&](std::int64_t number, int worker) {
    Bots& bots = teams[worker];
    if (bots.empty()) bots = make_alphapo_team(lookahead, profiles);
    const Deal deal = dealer.deal(number);
    const auto first_seat_wins = [&](std::size_t first, std::size_t second) {
      return HandRunner(settings.rules, deal, {bots[first].get(), bots[second].get()}, settings.seed, number)
          .play()
          .payoffs[0];
    };
    std::vector<int> chips;
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j < i; ++j) chips.push_back(first_seat_wins(i, j) - first_seat_wins(j, i));
    }
    return chips;
  };
  std::vector<Moments> pairs(size * (size - 1) / 2);
  RoundRobinResult result{std::vector(size, std::vector<Estimate>(size))};
  result.interrupted =
      for_each_deal<int>((settings.games + 1) / 2, execution, play_deal, [&](std::span<const int> chips) {
        ++result.deals;
        for (std::size_t pair = 0; pair < pairs.size(); ++pair) pairs[pair].add(chips[pair]);
      });
  execution.cluster.add_up({&result.deals, 1});
  for (std::size_t i = 0, pair = 0; i < size; ++i) {
    for (std::size_t j = 0; j < i; ++j, ++pair) {
      add_up(execution.cluster, pairs[pair]);
      result.chips[i][j] = pairs[pair].estimate().scaled(0.5);
      result.chips[j][i] = result.chips[i][j].reversed();
    }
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
