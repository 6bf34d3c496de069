#pragma once

#include <array>

#include "alphapo/poker/equity.h"

namespace alphapo::inline poker {

/// Sampling deals this many at once, with a column for each player, so that its loops are short and have no branches.
inline constexpr int batch_size = 256;

using Column = std::array<CardSet, batch_size>;

struct DealColumns {
  std::array<Column, max_players> hands;  ///< in the order of dealing
  Column used;                            ///< all the cards dealt so far
  std::array<double, batch_size> weights{};
};

}  // namespace alphapo::inline poker
