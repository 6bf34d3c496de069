#pragma once

#include "alphapo/eval/match.h"
#include "alphapo/eval/play_hands.h"
#include "alphapo/eval/standings.h"

namespace alphapo::inline eval {

/// Some results of a match, as played and as adjusted, with the intervals and the stopping that its settings ask for.
/// The first result is the one that can stop the match.
class Scoreboard {
 public:
  /// One result's mean chips a hand differ by at most `swing` between two deals.
  Scoreboard(const MatchSettings& settings, std::size_t results, int hands_a_deal, double swing);

  /// An observer that keeps this informed, but for `add_deal`, which `on_deal` must call.
  HandObserver observer(std::function<void(std::span<const LineupHand>)> on_deal);
  /// Each result's chips over one deal. The adjusted ones are read only if there is a reduction.
  void add_deal(std::span<const double> chips, std::span<const double> adjusted_chips);

  bool reduces() const { return adjusted_.has_value(); }
  const Standings& as_played() const { return played_; }
  const Standings& as_adjusted() const { return *adjusted_; }

  Estimate mbb(std::size_t result) const { return mbb_of(played_, result); }
  /// `plain_variance` is that of the result's chips in one plain hand.
  std::optional<Adjusted> adjusted(std::size_t result, double plain_variance) const;

 private:
  Estimate mbb_of(const Standings& standings, std::size_t result) const;
  bool has_enough() const;

  std::optional<StopRule> until_;
  double mbb_per_chip_;
  int hands_a_deal_;
  double swing_;
  Standings played_;
  std::optional<Standings> adjusted_;
};

/// How far apart one player's mean chips a hand can be in two deals that it plays from `sides` seats.
double largest_swing(const Rules& rules, int sides);

}  // namespace alphapo::inline eval
