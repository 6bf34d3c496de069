#pragma once

#include <atomic>

#include "alphapo/bot/bot.h"

namespace alphapo {

struct SearchSettings {
  /// Search on the last street alone. A game of fewer than three streets always does.
  bool from_river = false;
  int iterations = 50;  ///< of each solve
  int threads = 0;      ///< of a solve, while no other instance is solving; 0 for all cores. They change no answer.
  /// Once it is raised, a solve throws `Interrupted`. It must outlive the bots, and is usually an `Execution`'s.
  const std::atomic<bool>* stop = nullptr;
};

/// A bot that plays as `base` does until the turn, works out both ranges from it, and from then on plays by
/// re-solving, with no card abstraction. Its own policy is fixed too. A seat can come out more exploitable than the
/// base's where the base plays the other seat badly; docs/search.md says what holds.
///
/// Throws unless the game has two seats and the base has a fixed policy in it. A base whose play depends on the names
/// of the suits must say so through `Bot::reads_suit_names`.
Player search_player(const Player& base, const Rules& rules, const SearchSettings& settings = {});

}  // namespace alphapo
