#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/poker/card.h"
#include "alphapo/poker/hand_class.h"

namespace alphapo {

/// One row of the UCI Poker Hand data.
struct Example {
  FiveCards cards;
  HandClass label = HandClass::high_card;

  friend bool operator==(const Example&, const Example&) = default;
};

using Dataset = std::vector<Example>;

inline constexpr std::int64_t min_rebalanced_rows = 200;
inline constexpr std::int64_t max_rebalanced_rows = 5'000'000;

ByClass<std::int64_t> count_classes(std::span<const Example> rows);

/// Rows dealt as UCI's training file was: 25,000 random hands, then five straight flushes and five royal flushes.
Dataset generate_uci_like(std::uint64_t seed);

/// About `rows` rows, in which no class is more than three times another. Rare classes gain newly drawn hands.
/// A class loses rows only when it is over that bound.
Dataset rebalance(const Dataset& source, std::int64_t rows, std::uint64_t seed);

struct Split {
  Dataset training;
  Dataset validation;
  Dataset test;
};

/// Splits each class 70/15/15. All the card orders of one hand go to the same part, except for straight and royal
/// flushes, which have too few different hands (36 and 4) to keep them apart.
Split split_by_hand(const Dataset& rows, std::uint64_t seed);

}  // namespace alphapo
