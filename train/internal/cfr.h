#pragma once

#include <functional>

#include "alphapo/model/detail/strategy_tables.h"

/// Counterfactual regret minimisation: what it keeps, and its two ways of iterating.
namespace alphapo {

/// Three regrets and three sums of weighted chances for each information set.
struct CfrState {
  explicit CfrState(InformationSets information_sets)
      : sets(std::move(information_sets)), regrets(3 * sets.count), sums(3 * sets.count) {}

  InformationSets sets;
  LargeVector<float> regrets;
  LargeVector<double> sums;
  std::int64_t iterations = 0;
};

/// What the betting needs to know of one deal.
struct BucketedDeal {
  std::array<std::array<std::int64_t, max_streets>, seat_count> first_set{};  ///< by seat and street
  int showdown = 0;                                                           ///< 1 if seat 0 wins it, -1 if it loses

  /// What seat 0 wins at the end of a hand.
  int payoff(const BettingTree::Node& node) const {
    return node.stake * (node.folder < 0 ? showdown : node.folder == 0 ? -1 : 1);
  }
};

/// Each legal action in proportion to its positive weight, or all equally if none has any.
template <typename T>
std::array<T, 3> in_proportion(std::array<T, 3> weights, const BettingTree::Node& node) {
  T total = 0;
  for (int a = 0; a < 3; ++a) total += weights[a] = node.children[a] >= 0 && weights[a] > 0 ? weights[a] : 0;
  if (total == 0) {
    for (int a = 0; a < 3; ++a) total += weights[a] = node.children[a] >= 0 ? 1 : 0;
  }
  const T each = 1 / total;
  return {weights[0] * each, weights[1] * each, weights[2] * each};
}

/// CFR+ over every deal of a small game.
class FullCfr {
 public:
  explicit FullCfr(CfrState& state);

  void iterate();
  /// What the first player to act wins when both follow the average strategy.
  double value() const;

 private:
  double walk(const BucketedDeal& deal, int node, int learner, double own_reach, double other_reach);
  double average_value(const BucketedDeal& deal, int node) const;

  CfrState& state_;
  std::vector<BucketedDeal> deals_;
  std::vector<double> gains_;  // this pass's regrets, which must not steer the pass itself
};

/// Monte Carlo CFR with external sampling and linear weights, for hold'em. An iteration is one deal, walked once for
/// each seat. Threads share the tables without locks, so with more than one the result varies from run to run.
class SampledCfr {
 public:
  SampledCfr(CfrState& state, const ClusterAbstraction& abstraction, std::uint64_t seed, const Execution& execution);

  void iterate(std::int64_t count, const Execution& execution);
  const BucketTable& flops() const { return tables_[0]; }

 private:
  struct Pass;

  BucketedDeal look_up(const Deal& deal) const;
  float walk(Pass& pass, int node) const;

  CfrState& state_;
  Dealer dealer_;
  std::uint64_t seed_;
  std::array<BucketTable, 3> tables_;
};

}  // namespace alphapo
