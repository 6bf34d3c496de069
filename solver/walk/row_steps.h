#pragma once

#include "alphapo/solver/detail/subgame.h"

/// The steps of a walk that are too rare to need vectors.
namespace alphapo::inline solver {

void add_row(const float* row, int width, float* sums);

/// Gives each hand the mean over those that differ from it by suit names alone.
///
/// A hand is worth as much on a renamed card as the hand renamed back is on the card that was walked, so this turns a
/// sum over one card of each kind into the sum over all. It also keeps rounding from telling such hands apart.
void average_over_orbits(const SeatedHands& seated, float* row);

/// Gives every move of a locked hand the value of its locked mix. Whatever it then chooses, it gets that value.
void level_locked_values(const Subgame::Lock& lock, float* const* rows);

/// Sets the cells of the locked hands to their chances, which regret matching then plays.
void write_lock(const Subgame& game, const Subgame::Lock& lock, CellTable& table);

}  // namespace alphapo::inline solver
