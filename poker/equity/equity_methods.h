#pragma once

#include <vector>

#include "alphapo/poker/equity.h"

/// The four ways to an equity, and what they share.
namespace alphapo::inline poker {

struct WeightedHole {
  CardSet cards;
  double weight = 0;
};

using HoleList = std::vector<WeightedHole>;

/// A checked query. No hand in it touches the board or the dead cards.
struct EquityProblem {
  std::vector<HoleList> players;
  CardSet board;
  CardSet dead;

  int player_count() const { return static_cast<int>(players.size()); }
  int cards_to_come() const { return 5 - board.size(); }
  CardSet live() const { return CardSet::full_deck() - board - dead; }
};

/// The weight of the deals that each set of players wins together. A set is a mask, with bit p for player p.
using WinnerWeights = std::vector<double>;

inline void add_to(WinnerWeights& sum, const WinnerWeights& part) {
  for (std::size_t winners = 0; winners < sum.size(); ++winners) sum[winners] += part[winners];
}

/// Throws unless every player can hold a hand at the same time.
void require_dealable(const EquityProblem& problem);

/// For two players: ranks each board's hands once, and sweeps them in order.
WinnerWeights sweep_boards(const EquityProblem& problem, const Execution& execution);
/// For any number: goes through the combinations of hands, and counts boards by their ranks and their flush cards.
WinnerWeights count_matchups(const EquityProblem& problem, const Execution& execution);
/// For any number, from the flop on: ranks every hand on every board, and goes through the combinations of hands.
WinnerWeights list_deals(const EquityProblem& problem, const Execution& execution);

/// Rough seconds on one core, for choosing between the methods.
double sweep_cost(const EquityProblem& problem);
double matchup_cost(const EquityProblem& problem);
double listing_cost(const EquityProblem& problem);

struct SampledWinners {
  WinnerWeights weights;
  WinnerWeights squared_weights;
};

SampledWinners sample_deals(const EquityProblem& problem, std::int64_t samples, std::uint64_t seed,
                            const Execution& execution);

}  // namespace alphapo::inline poker
