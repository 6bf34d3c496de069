#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/hole.h"

namespace alphapo {

/// A weight for each of `all_holes`: how likely a player is to hold it, relative to the others.
struct Range {
  std::array<double, hole_count> weights{};

  /// Every hand, with weight 1.
  static Range random();
  /// One hand of two cards.
  static Range only(CardSet hole);

  /// With weight 0 for each hand that holds one of `cards`.
  Range without(CardSet cards) const;
  /// With weights that add up to 1. Some hand must have weight.
  Range normalised() const;
  /// How many hands have a weight above 0.
  int combos() const;
  double total() const;

  friend bool operator==(const Range&, const Range&) = default;
};

/// Reads a range as players write it, such as "77+, A5s-A2s, KQo:0.5" (docs/commands.md has the grammar).
/// Where pieces overlap, the later one sets the weight. A piece that cannot be read is an error that points at it.
Range parse_range(std::string_view text);
/// `notes` gains a line for each piece that its writer may have meant otherwise.
Range parse_range(std::string_view text, std::vector<std::string>& notes);

/// A plain list such as "AA,AKs:0.5", which other tools read too. Weights are rounded to three decimals, and scaled
/// down if any is above 1. A range without hands is "AA:0".
std::string range_text(const Range& range);

}  // namespace alphapo
