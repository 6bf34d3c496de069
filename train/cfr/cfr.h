#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "alphapo/model/detail/strategy_tables.h"

/// Counterfactual regret minimisation: what it keeps, and its two ways of iterating. The words are those of Zinkevich,
/// Johanson, Bowling and Piccione, "Regret Minimization in Games with Incomplete Information" (2007).
namespace alphapo::inline train {

/// One number for each action, at `index_of(action)`.
template <typename T>
using PerAction = std::array<T, all_actions.size()>;

/// What is known of each action of each information set. The actions of a set are neighbours, legal or not.
struct CfrState {
  static constexpr int actions = all_actions.size();

  explicit CfrState(InformationSets information_sets)
      : sets(std::move(information_sets)), regrets(actions * sets.count), sums(actions * sets.count) {}

  InformationSets sets;
  LargeVector<float> regrets;  ///< how much more the action would have won; the current strategy follows these
  LargeVector<double> sums;    ///< of the action's weighted chances so far; the average strategy follows these
  std::int64_t iterations = 0;
};

/// What the betting needs to know of one deal.
struct BucketedDeal {
  /// By seat and street: the first information set of the bucket that the seat's cards fall in.
  std::array<std::array<std::int64_t, max_streets>, seat_count> first_set{};
  int showdown = 0;  ///< 1 if seat 0 has the better cards, -1 if the worse, and 0 for a tie

  /// Where the information set of the seat to act starts, in the regrets and the sums.
  std::int64_t first_entry(const BettingTree::Node& node) const {
    assert(!node.finished());
    return CfrState::actions * (first_set[node.seat][node.street] + node.decision);
  }

  /// What `seat` wins in a finished hand, which is what the other seat loses.
  int payoff(const BettingTree::Node& node, int seat) const {
    const int of_seat_0 = node.payoff(showdown);
    return seat == 0 ? of_seat_0 : -of_seat_0;
  }
};

/// Each legal action in proportion to its positive weight, or all equally if none has any. On regrets, this is regret
/// matching.
template <typename T>
PerAction<T> in_proportion(PerAction<T> weights, const BettingTree::Node& node) {
  T total = 0;
  for (const Action action : all_actions) {
    T& weight = weights[index_of(action)];
    weight = node.allows(action) && weight > 0 ? weight : 0;
    total += weight;
  }
  if (total == 0) {
    for (const Action action : all_actions) {
      T& weight = weights[index_of(action)];
      weight = node.allows(action) ? 1 : 0;
      total += weight;
    }
  }
  assert(total > 0 && "a call is always legal");
  const T scale = 1 / total;
  return {weights[0] * scale, weights[1] * scale, weights[2] * scale};
}

/// CFR+ over every deal of a small game, as in Tammelin, "Solving Large Imperfect Information Games Using CFR+" (2014),
/// but with each iteration weighing in the average strategy as the square of its number.
class FullCfr {
 public:
  explicit FullCfr(CfrState& state);

  void iterate();
  /// What the first player to act wins when both follow the average strategy.
  double value() const;

 private:
  /// What the learner wins from `node` on. A reach is the chance that a player's own actions lead there.
  double walk(const BucketedDeal& deal, int node, int learner, double own_reach, double other_reach);
  /// What seat 0 wins from `node` on, when both follow the average strategy.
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
  /// What the learner wins from `node` on, trying every action of its own and one of the other player's.
  float walk(Pass& pass, int node) const;

  CfrState& state_;
  Dealer dealer_;
  std::uint64_t seed_;
  std::array<BucketTable, 3> tables_;  // for the flop, the turn and the river
};

}  // namespace alphapo::inline train
