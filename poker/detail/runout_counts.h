#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/poker/evaluator.h"

/// The counting behind `Prospects`: for each hand of the opponent, what happens over all the runouts that it leaves.
///
/// The unseen cards are numbered from 0. Every list of sets of them is in the order of `for_each_combination`, in which
/// a < b < c ... stands at a + choose(b, 2) + choose(c, 3) + ... So sets that differ in their lowest card alone are
/// neighbours. The results are such lists, of pairs of cards.
namespace alphapo::inline poker::runout_counts {

/// Spare entries at the end of a list, so that a vector of four can be read from its last true entry.
inline constexpr int padding = 3;

struct Values {
  int unseen = 0;                  ///< how many cards
  int to_come = 0;                 ///< how many of them complete the board: up to two
  std::span<const HandValue> own;  ///< by runout
  /// By set of `to_come` + 2 cards, whichever of them the opponent holds, and then `padding` more.
  std::span<const HandValue> opponent;
};

/// Our wins in the low half and our losses in the high half, so that one addition counts both. A hand leaves at most
/// 990 runouts, so the wins never carry.
using Outcomes = std::int32_t;
inline constexpr Outcomes one_win = 1;
inline constexpr Outcomes one_loss = 1 << 16;

constexpr int wins(Outcomes outcomes) { return outcomes & (one_loss - 1); }
constexpr int losses(Outcomes outcomes) { return outcomes >> 16; }

/// How often the opponent ends in each class. Sixteen places, rather than ten, add up as whole vectors.
using Classes = std::array<std::uint16_t, 16>;

std::vector<Outcomes> count_outcomes(const Values& values);
std::vector<Classes> count_classes(const Values& values);

}  // namespace alphapo::inline poker::runout_counts
