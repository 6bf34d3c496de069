#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "alphapo/bot/observer.h"

namespace alphapo {

struct EnvironmentSettings {
  ObservationKind observation = ObservationKind::summary;
  /// The shortest and the deepest stack, in big blinds. Each hand gives all seats one depth between them, with each
  /// doubling equally likely.
  std::optional<std::pair<double, double>> stacks;
  /// Whether an action that is not offered counts as the nearest that is, for trainers that know no masks.
  bool takes_any_action = false;
};

/// Many hands in progress at once, in which the caller makes the moves as numbered actions: a place to train an agent.
///
/// Each hand is one episode. The step after the one that ends it ignores its action, and deals the next hand. A hand
/// that is over before the agent's first turn still takes one step, so that every payoff is some step's reward.
class Environment {
 public:
  static constexpr int most_tables = 1'000'000;

  /// Where a reset or a step leaves its results. Each span has a row for each table.
  struct Outputs {
    std::span<float> observations;
    std::span<bool> action_masks;   ///< where there is nothing to decide, only the call is set
    std::span<std::int64_t> seats;  ///< whose observation it is
    std::span<double> rewards;      ///< the chips that this seat won, in the step that ends a hand; otherwise 0
    std::span<double> payoffs;      ///< the same for every seat
    std::span<bool> ended;
  };

  /// All that it takes to bring a table back, but for what its bots have learned.
  struct TableState {
    std::uint64_t seed = 0;
    bool has_own_seed = false;  ///< otherwise the tables share one, and take its hands in turns
    std::int64_t dealt = 0;     ///< this hand included
    std::string history;
    bool has_ended = false;  ///< and the agent has been told
  };

  /// The agent moves up a seat with each hand, and the opponents fill the others in their order, from its left.
  /// Without opponents it plays every seat. The rules must be valid. Throws if a bot does not play the game.
  Environment(const Rules& rules, std::vector<Player> opponents, int tables, EnvironmentSettings settings = {});
  Environment(const Environment&) = delete;
  Environment& operator=(const Environment&) = delete;
  ~Environment();

  const Encoding& encoding() const { return observer_.encoding(); }
  const Observer& observer() const { return observer_; }
  int tables() const { return table_count_; }

  /// From the next hand on, each of the other seats is drawn from these bots.
  void set_pool(std::vector<Player> pool);

  /// Deals new hands, against fresh instances of the bots.
  void reset(std::uint64_t seed, const Outputs& outputs);
  /// Deals new hands at the `chosen` tables alone. One with a seed starts again from that, with fresh bots, and one
  /// without goes on to its next hand. The first reset must choose all the tables, and give them seeds.
  void reset_tables(std::span<const bool> chosen, std::span<const std::optional<std::uint64_t>> seeds,
                    const Outputs& outputs);
  /// Throws if an action is not offered, and then changes nothing. After a bot has failed, it needs a reset.
  void step(std::span<const std::int64_t> actions, const Outputs& outputs);
  /// What any seat of a table sees now.
  void observe(int table, int seat, std::span<float> observation) const;
  /// Tells the bots of the first table that play is over, which is when they save what they have learned.
  void dismiss_bots();

  /// Empty if it needs a reset.
  std::vector<TableState> state() const;
  void restore(const std::vector<TableState>& state);

 private:
  struct Opponent;
  struct Table;

  std::shared_ptr<Opponent> admit(Player player);
  void require_playable() const;
  Move move_for(int table, std::int64_t action) const;
  void start(int table, std::uint64_t seed, bool is_own_seed);
  void deal(int table);
  void play(Table& table, Move move) const;
  void advance(int table, std::int64_t action);
  void let_bots_play(std::span<Table> tables);
  void report(std::span<Table> tables, const Outputs& outputs);

  Rules rules_;
  EnvironmentSettings settings_;
  Observer observer_;
  std::vector<std::shared_ptr<Opponent>> opponents_;
  bool is_pool_ = false;
  int table_count_;
  std::vector<Table> tables_;
  std::vector<Encoding::Menu> menus_;  // of each table, as last reported
  bool needs_batches_ = false;         // whether a bot would rather answer for all the tables at once
  bool is_playable_ = false;
};

}  // namespace alphapo
