#pragma once

#include "alphapo/solver/detail/subgame.h"

namespace alphapo::inline solver {

/// Copies the strategy of the boards up to `level`. The two games have the same cards, ranges and betting, but their
/// precisions may differ, and so may the cards that each merges.
void copy_strategy(const Subgame& from, int level, Subgame& to);

}  // namespace alphapo::inline solver
