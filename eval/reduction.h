#pragma once

#include <cstdint>
#include <functional>

#include "alphapo/bot/referee.h"

namespace alphapo {

/// Ways to learn a win rate from fewer hands. Each leaves the expected result exactly as it is.
enum class Reduction {
  none,
  luck,   ///< takes out the luck of the cards, and needs nothing from the players
  aivat,  ///< also takes out the luck of each fixed policy's choices, and averages over the hands that it might hold
};

/// A guess at what a seat will win from an unfinished hand, given every seat's cards and the board so far. A poor guess
/// costs precision and never causes bias, as long as it was fixed before the hands were seen.
using ValueFunction = std::function<double(const Betting&, const DealtCards&, int seat)>;

struct ReductionSettings {
  Reduction method = Reduction::none;
  /// For AIVAT: over how many of the hands that a player might hold it averages. Each costs a question to the bot.
  int imagined_hands = 128;
  /// If empty, Kuhn and Leduc use the values of equilibrium play, and other games each seat's equity in the pot.
  ValueFunction value;
};

/// Corrects the payoffs of finished hands, by Burch, Schmid, Moravčík, Morrill and Bowling, "AIVAT: A New Variance
/// Reduction Technique for Agent Evaluation in Imperfect Information Games" (arXiv 1612.06915).
/// Any number of threads may use one instance.
class VarianceReducer {
 public:
  /// It serves every game that differs from `rules` only in its stacks.
  VarianceReducer(const Rules& rules, ReductionSettings settings);

  /// What each seat won, corrected. Every seat's cards must be known. `bots` are those who played, where you have them;
  /// AIVAT questions the ones with a fixed policy, and throws a `BotFailure` if one denies a move that it made.
  /// `rng` must be independent of the cards.
  BySeat<double> payoffs(const PlayedHand& hand, const Referee::Bots& bots, Rng rng) const;

 private:
  ReductionSettings settings_;
};

/// What each seat won, but for the luck of any board cards that came after an all-in. It needs the cards only of those
/// who showed them, so it serves histories that hide the others. It is exact, and draws nothing from `rng`.
/// A hand in which an all-in player's cards are unknown stays as it is, so a mean is biased if any hand is like that.
BySeat<double> payoffs_without_all_in_luck(const PlayedHand& hand, Rng rng);

}  // namespace alphapo
