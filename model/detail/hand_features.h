#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/poker/card.h"

namespace alphapo::inline model {

/// What a card abstraction knows of every hand on one board, after Johanson, Burch, Valenzano and Bowling,
/// "Evaluating State-Space Abstractions in Extensive-Form Games" (2013).
///
/// On the flop and the turn it is the cumulative distribution of the hand's final equity, which tells a draw from a
/// middling made hand. On the river it is the equity against each of eight groups of starting hands.
class HandFeatures {
 public:
  static constexpr int opponent_groups = 8;
  static constexpr int dimensions(int board_size) { return board_size == 5 ? opponent_groups : 32; }

  /// `group_of` gives the group of each of the 169 starting hands.
  HandFeatures(CardSet board, std::span<const std::uint8_t> group_of);

  /// The same numbers as `of`, for one hand that needs no board card, in a small part of the time.
  static std::vector<std::uint16_t> of_one_hand(CardSet hole, CardSet board, std::span<const std::uint8_t> group_of);

  /// For one of `all_holes`. It means nothing if the hand needs a board card.
  std::span<const std::uint16_t> of(int hole) const {
    return std::span(values_).subspan(static_cast<std::size_t>(hole) * dimensions_, dimensions_);
  }

 private:
  void measure_distributions(CardSet board);
  void measure_against_groups(CardSet board, std::span<const std::uint8_t> group_of);

  int dimensions_;
  std::vector<std::uint16_t> values_;
};

}  // namespace alphapo::inline model
