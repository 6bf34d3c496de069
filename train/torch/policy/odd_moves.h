#pragma once

#include "alphapo/base/random.h"
#include "alphapo/model/detail/move_menu.h"

/// Real opponents make bets that a network's own menu lacks, and get into lines that its own play avoids.
namespace alphapo::inline train {

/// The move of this output, but now and then with another size.
Move with_some_odd_sizes(const Betting& betting, const MoveMenu& menu, int output, Rng& rng);

/// Plays some moves at random, and leaves the hand unfinished.
void play_odd_opening(Betting& betting, Rng& rng);
/// The same, up to a raise on the last street, if the hand gets that far.
void play_oddly_to_the_end(Betting& betting, Rng& rng);

/// What training adds to the logit of an all-in for many times the pot.
///
/// A network must meet such bets from the hands that gain by them, or it learns no sound answer. But exploration makes
/// them with any hand, which makes self-play call too often, and so rewards making them with the best hands alone. With
/// the boost they are made and answered in training, while the finished network, which has none, hardly makes them.
float boost_of_all_in(const Betting& betting);

}  // namespace alphapo::inline train
