#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/base/random.h"
#include "alphapo/poker/equity/equity_methods.h"

namespace alphapo::inline poker {

/// Deals each player in turn a hand that the earlier ones have left. That favours some deals, so each carries a weight
/// that undoes the bias: its hands' weights over the chance of drawing it (sequential importance sampling).
class InTurnDealer {
 public:
  explicit InTurnDealer(std::span<const HoleList> players);

  /// Fills one hand for each player, and returns the deal's weight: 0 if it ran into a dead end.
  double deal(Rng& rng, std::span<CardSet> hands) const;

 private:
  static constexpr std::size_t group_size = 64;
  /// A range's last groups take hands of any weight, so that it never needs more than this.
  static constexpr std::size_t max_groups = 48;

  struct Member {
    CardSet cards;
    std::array<std::uint8_t, 2> card_indices;
    double relative_weight;  // over the group's
  };

  /// Hands of one range that have much the same weight, and are drawn as if they all had the first one's. A word with a
  /// bit for each stands for any set of them.
  struct Group {
    double weight = 0;
    std::uint64_t all = 0;
    std::array<std::uint64_t, card_count> holding{};
    std::vector<Member> members;
  };

  static std::vector<Group> group_by_weight(HoleList hands);

  std::vector<std::vector<Group>> players_;
};

}  // namespace alphapo::inline poker
