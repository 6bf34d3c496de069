#pragma once

#include <optional>

#include "alphapo/solver/detail/subgame.h"
#include "alphapo/solver/spot.h"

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

 private:
  Subgame::Setup setup() const;
  int move_named(const SpotPlace& place, std::string_view word) const;
  void take(SpotPlace& place, std::string_view word) const;
  void lock(std::string_view text);

  Spot spot_;
  Betting start_;
  Subgame subgame_;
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
};

}  // namespace alphapo
