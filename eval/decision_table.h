#pragma once

#include <cstdint>
#include <vector>

#include "alphapo/bot/encoding.h"

namespace alphapo {

/// The decisions of finished hands, as columns with a row for each: a data set to learn from.
struct DecisionTable {
  /// Adds a hand's decisions. Throws unless the encoding covers its game.
  void add(const PlayedHand& hand);

  Encoding encoding;
  std::int64_t hands_added = 0;

  std::vector<float> observations;         ///< of the player to act; without hole cards if those are unknown
  std::vector<std::uint8_t> action_masks;  ///< they always allow the action taken, even a fold where checking was free
  std::vector<std::int64_t> actions;
  std::vector<std::int64_t> raises_to;  ///< the exact total of a raise, and otherwise 0
  std::vector<double> payoffs;          ///< what the player won in the whole hand
  std::vector<std::int64_t> hands;      ///< counted from 0, in the order added
  std::vector<std::int64_t> seats;
  std::vector<std::uint8_t> cards_known;
};

}  // namespace alphapo
