#include "alphapo/eval/sweep.h"

#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/parallel.h"
#include "alphapo/bot/internal/alphapo_team.h"
#include "alphapo/eval/hand_runner.h"

namespace alphapo {
namespace {

constexpr std::int64_t block_size = 1024;
constexpr int bot_seat = 1;

std::vector<RiskProfile> profiles_of(const SweepSettings& settings) {
  if (settings.risks.empty() || settings.games < 1) fail("a sweep needs at least one risk value and one game");
  if (!settings.rules.is_holdem()) fail("a sweep needs a hold'em game, not {}", settings.rules.name);
  std::vector<RiskProfile> profiles(settings.risks.size(), settings.profile);
  for (std::size_t i = 0; i < profiles.size(); ++i) profiles[i].risk = settings.risks[i];
  return profiles;
}

void count(SweepRow& row, const HandRecord& hand) {
  const int chips = hand.payoffs[bot_seat];
  const int folder = hand.betting.folder();
  ++(folder == bot_seat ? row.folds : folder >= 0 || chips > 0 ? row.wins : chips == 0 ? row.draws : row.losses);
  row.chips.add(chips);
}

void add(SweepRow& sum, const SweepRow& part) {
  sum.wins += part.wins;
  sum.draws += part.draws;
  sum.losses += part.losses;
  sum.folds += part.folds;
  sum.chips += part.chips;
}

/// Chips are whole numbers, so their sums travel exactly.
void add_up(const Cluster& cluster, Moments& chips) {
  std::array sums{static_cast<std::int64_t>(chips.count), static_cast<std::int64_t>(chips.sum),
                  static_cast<std::int64_t>(chips.sum_of_squares)};
  if (cluster.size == 1) return;
  cluster.add_up(sums);
  chips = {static_cast<double>(sums[0]), static_cast<double>(sums[1]), static_cast<double>(sums[2])};
}

/// What one worker plays with. Each risk value has an opponent of its own, in case that one learns.
struct SweepTable {
  std::vector<std::unique_ptr<Bot>> bots;
  std::vector<std::unique_ptr<Bot>> opponents;
  std::vector<SweepRow> rows;
};

}  // namespace

std::vector<SweepRow> sweep(const SweepSettings& settings, const Lookahead& lookahead, const Player& opponent,
                            const Execution& execution) {
  const std::vector<RiskProfile> profiles = profiles_of(settings);
  const Dealer dealer(settings.rules, settings.seed);
  // An opponent that learns must play its games in order, so every process then plays them all.
  const Execution how = opponent.make()->traits().learns ? in_order(execution) : execution;
  std::vector<SweepTable> tables(how.thread_count());
  const Blocks blocks{settings.games, block_size};

  const Share share{how.cluster, blocks.count()};
  parallel_for(share.count(), how, "sweeping", [&](std::int64_t step, int worker) {
    const std::int64_t block = share[step];
    SweepTable& table = tables[worker];
    if (table.bots.empty()) {
      table = {.bots = make_alphapo_team(lookahead, profiles), .rows = std::vector<SweepRow>(profiles.size())};
      while (table.opponents.size() < profiles.size()) table.opponents.push_back(opponent.make());
    }
    for (std::int64_t game = blocks.begin(block); game < blocks.end(block); ++game) {
      const Deal deal = dealer.deal(game);
      for (std::size_t i = 0; i < profiles.size(); ++i) {
        count(table.rows[i],
              HandRunner(settings.rules, deal, {table.opponents[i].get(), table.bots[i].get()}, settings.seed, game)
                  .play());
      }
    }
  });

  std::vector<SweepRow> rows;
  for (const double risk : settings.risks) rows.push_back({.risk = risk});
  for (const SweepTable& table : tables) {
    for (std::size_t i = 0; i < table.rows.size(); ++i) add(rows[i], table.rows[i]);
  }
  for (SweepRow& row : rows) {
    add_up(how.cluster, row.chips);
    for (std::int64_t* const total : {&row.wins, &row.draws, &row.losses, &row.folds}) how.cluster.add_up({total, 1});
  }
  return rows;
}

std::vector<std::vector<Estimate>> round_robin(const SweepSettings& settings, const Lookahead& lookahead,
                                               const Execution& execution) {
  const std::vector<RiskProfile> profiles = profiles_of(settings);
  const std::size_t size = profiles.size();
  const Dealer dealer(settings.rules, settings.seed);
  const Blocks blocks{(settings.games + 1) / 2, block_size};
  std::vector<std::vector<Moments>> parts(execution.thread_count(), std::vector<Moments>(size * size));

  const Share share{execution.cluster, blocks.count()};
  parallel_for(share.count(), execution, "sweeping", [&](std::int64_t step, int worker) {
    const std::int64_t block = share[step];
    const std::vector<std::unique_ptr<Bot>> bots = make_alphapo_team(lookahead, profiles);
    for (std::int64_t number = blocks.begin(block); number < blocks.end(block); ++number) {
      const Deal deal = dealer.deal(number);
      const auto first_seat_wins = [&](std::size_t first, std::size_t second) {
        return HandRunner(settings.rules, deal, {bots[first].get(), bots[second].get()}, settings.seed, number)
            .play()
            .payoffs[0];
      };
      for (std::size_t i = 0; i < size; ++i) {
        for (std::size_t j = 0; j < i; ++j)
          parts[worker][i * size + j].add(first_seat_wins(i, j) - first_seat_wins(j, i));
      }
    }
  });

  std::vector<std::vector<Estimate>> table(size, std::vector<Estimate>(size));
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      Moments pairs;
      for (const std::vector<Moments>& part : parts) pairs += part[i * size + j];
      add_up(execution.cluster, pairs);
      table[i][j] = pairs.estimate().scaled(0.5);
      table[j][i] = table[i][j].reversed();
    }
  }
  return table;
}

}  // namespace alphapo
