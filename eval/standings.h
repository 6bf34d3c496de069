#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/base/statistics.h"

namespace alphapo {

/// What each player has won, with its interval. The hands of one deal share their cards, so it counts whole deals,
/// which are independent unless a bot learns.
class Standings {
 public:
  /// Paired standings can also compare any two players deal by deal, and take memory for every pair.
  enum Pairing { unpaired, paired };

  /// Each player plays `hands_a_deal` hands of every deal.
  Standings(std::size_t players, int hands_a_deal, Pairing pairing = unpaired);

  /// A bot that learns carries its luck from one deal into the next ones, so the deals vary less among themselves than
  /// whole matches do. With this set, no interval is narrower than long stretches of deals suggest.
  void set_learning(bool learning) { learning_ = learning; }

  /// Each player's chips over all its hands of one deal.
  void add_deal(std::span<const double> chips);
  /// Adds in the deals of the other processes.
  void add_up(const Cluster& cluster);

  std::int64_t deals() const { return static_cast<std::int64_t>(totals_[0].count); }
  /// One value a deal: the player's mean chips a hand in it.
  Moments sample(std::size_t player) const { return a_hand(totals_[player]); }
  Estimate chips_a_hand(std::size_t player) const { return chips_a_deal(player).scaled(1.0 / hands_a_deal_); }
  Estimate chips_in_all(std::size_t player) const { return chips_a_deal(player).scaled(totals_[player].count); }
  double total(std::size_t player) const { return totals_[player].sum; }

  /// A player's mean chips a hand in each of up to `most_stretches` equal runs of deals, from the first deal on. They
  /// cover all but less than one more run. After `add_up` there are none.
  std::vector<double> stretches(std::size_t player) const;
  static constexpr std::size_t most_stretches = 64;

  /// For each player, the chips a hand of `leader` less its own. The standings must be paired.
  std::vector<Estimate> behind(std::size_t leader) const;

 private:
  Moments a_hand(Moments sample) const;
  Estimate chips_a_deal(std::size_t player) const;
  /// The interval of a mean of chips a hand, from its `stretches`.
  double interval_for_learning(std::span<const double> stretches) const;
  void end_stretch();

  int hands_a_deal_;
  std::vector<Moments> totals_;
  std::vector<double> products_;    // see `add_deal`
  std::vector<std::size_t> moved_;  // scratch for it
  bool learning_ = false;
  std::int64_t deals_a_stretch_ = 1;
  std::int64_t next_stretch_end_ = 1;
  std::vector<std::vector<double>> stretch_ends_;  // each player's total at the end of each stretch
};

}  // namespace alphapo
