#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "alphapo/bot/encoding.h"

namespace alphapo {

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

  /// The agent moves up a seat with each hand, and the opponents fill the others in their order, from its left.
  /// Without opponents it plays every seat. The rules must be valid. Throws if a bot does not play the game.
  Environment(const Rules& rules, std::vector<Player> opponents, int tables);
  Environment(const Environment&) = delete;
  Environment& operator=(const Environment&) = delete;
  ~Environment();

  const Encoding& encoding() const { return encoding_; }
  int tables() const { return table_count_; }

  /// Deals new hands, against fresh instances of the bots.
  void reset(std::uint64_t seed, const Outputs& outputs);
  /// Throws if an action is not offered, and then changes nothing. After a bot has failed, it needs a reset.
  void step(std::span<const std::int64_t> actions, const Outputs& outputs);
  /// Tells the bots of the first table that play is over, which is when they save what they have learned.
  void dismiss_bots();

 private:
  struct Table;

  Bot& bot_at(const Table& table, int opponent) const;
  Move move_for(int table, std::int64_t action) const;
  void deal(int table);
  void let_bots_play();
  bool let_bot_move(int opponent);
  void report(const Outputs& outputs);

  Rules rules_;
  Encoding encoding_;
  std::vector<Player> opponents_;
  int table_count_;
  std::uint64_t seed_ = 0;
  std::optional<Dealer> dealer_;
  std::vector<std::unique_ptr<Bot>> shared_bots_;  // by opponent; null unless its policy is fixed
  std::vector<Table> tables_;
  bool is_playable_ = false;
};

}  // namespace alphapo
