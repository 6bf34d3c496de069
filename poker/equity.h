#pragma once

#include <cstdint>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/poker/range.h"

namespace alphapo {

inline constexpr int max_players = 9;

enum class EquityMethod {
  automatic,  ///< exact if that would take no more than a few seconds on one core, and otherwise sampled
  exact,
  sampled,
};

struct EquityQuery {
  std::vector<Range> ranges;  ///< two to nine
  CardSet board;              ///< up to five cards
  CardSet dead;
  EquityMethod method = EquityMethod::automatic;
  std::int64_t samples = 5'000'000;
  std::uint64_t seed = 1;
};

struct PlayerEquity {
  double equity = 0;          ///< the mean share of the pot
  double win = 0;             ///< the chance of taking it all
  double tie = 0;             ///< the chance of any split
  double standard_error = 0;  ///< of the equity; 0 when exact
  int combos = 0;             ///< hands in the range, after the board and the dead cards are removed
};

struct EquityResult {
  bool exact = false;
  std::int64_t samples = 0;  ///< 0 when exact
  std::vector<PlayerEquity> players;
};

/// How each range fares at a showdown. A deal's chance is in proportion to the product of its hands' weights.
/// Throws at once if the ranges cannot all be dealt. The result does not depend on the number of threads.
EquityResult equity(const EquityQuery& query, const Execution& execution = {});

/// One for each of `all_holes`.
using HandEquities = std::array<double, hole_count>;

/// The exact equity of each hand of `range` against another range. It is NaN for a hand that is not in the range, or
/// that cannot be dealt beside the board, the dead cards and some hand of `against`.
HandEquities equity_by_hand(const Range& range, const Range& against, CardSet board, CardSet dead = {},
                            const Execution& execution = {});

}  // namespace alphapo
