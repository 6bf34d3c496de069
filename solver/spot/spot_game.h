#pragma once

#include <mutex>
#include <optional>

#include "alphapo/solver/detail/subgame.h"
#include "alphapo/solver/spot.h"
#include "alphapo/solver/spot/spot_lock.h"

namespace alphapo::inline solver {

/// Where a line leads.
struct SpotPlace {
  Point point;
  Betting betting;
  CardList board;
  std::vector<std::string> line;
  std::vector<MoveMade> steps;
};

/// A spot as a subgame, and the words for its moves.
class SpotGame {
 public:
  /// Throws, saying why, if the spot cannot be played.
  explicit SpotGame(Spot spot);

  const Spot& spot() const { return spot_; }
  const Subgame& subgame() const { return subgame_; }
  Subgame& subgame() { return subgame_; }

  /// The part of the starting pot that the rules count as a seat's own. A value plus this is an EV.
  int paid_before(int seat) const { return start_.committed(seat); }

  SpotPlace follow(std::string_view line) const;
  /// Of a decision, without their frequencies.
  std::vector<SpotAction> actions(const SpotPlace& place) const;
  /// The locks at the place or after it, with their lines counted from there.
  std::vector<std::string> locks_from(const SpotPlace& place) const;

 private:
  Subgame::Setup setup() const;
  int move_named(const SpotPlace& place, std::string_view word) const;
  void take(SpotPlace& place, std::string_view word) const;
  void lock(std::string_view text);
  /// Follows these words of the lock's line. Returns whether it came to name any hand.
  bool lock_after(SpotPlace place, std::span<const std::string> words, const SpotLock& lock);

  Spot spot_;
  Betting start_;
  Subgame subgame_;
  /// Each lock's line in its standard spelling, for every card that a * stands for, and its rule.
  std::vector<std::pair<std::vector<std::string>, std::string>> placed_locks_;
};

}  // namespace alphapo::inline solver

namespace alphapo {

struct SpotSolution::State {
  explicit State(Spot spot) : game(std::move(spot)) {}

  SpotGame game;
  int iterations = 0;
  double exploitability = 0;
  std::array<double, seat_count> ev{};
  std::array<double, seat_count> equity{};

  /// How many cards are dealt before the last street that the strategy covers.
  int kept_level = static_cast<int>(game.subgame().moves().levels().size()) - 1;
  /// If streets are left out: the EV of each move of each hand, which can no longer be worked out.
  std::optional<CellTable> action_evs;
  /// The street that was last solved again, by the line that leads to it.
  mutable std::mutex later_mutex;
  mutable std::optional<std::pair<std::vector<std::string>, SpotSolution>> later;
};

}  // namespace alphapo
