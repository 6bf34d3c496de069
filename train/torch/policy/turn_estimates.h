#pragma once

#include "alphapo/train/torch/policy/turn.h"

/// What one turn of self-play teaches the critic and the policy, by three estimators. At a turn,
///
///   π(b)  is the policy's chance of the move b, and m(b) is the magnet's;
///   a     is the move that was made, and μ is the chance with which it was, exploration included;
///   c     is what the player had put in before;
///   u     is the turn's unit of chips, which becomes u g(b) once b is called;
///   Q(b)  is the critic's value of b, in chips from now on, and V = Σ π(b) Q(b).
///
/// A prime marks the same player's next turn.
///
/// 1. The payoff of the hand, G, from which the critic learns. At the player's last turn it is the real one. Before,
///
///      G = V' − c' + (1 − ρ) δ' π'(a') / μ',   where δ = G + c − Q(a) is a turn's surprise.
///
///    With ρ = 0 this is the estimator of Jiang and Li, "Doubly Robust Off-policy Value Evaluation for Reinforcement
///    Learning" (arXiv 1511.03722), which is unbiased however poor the critic. The reliance ρ on the critic trades
///    some of that for less noise, as 1 − λ does in TD(λ). The critic's loss is ½ (δ / (u g(a)))².
///
/// 2. The value of every move, though only one was made:
///
///      Q̂(a) = Q(a) + δ / max(μ, least_divisor),   and Q̂(b) = Q(b) for the others.
///
///    But for the floor on μ, the critic is here the baseline of Schmid and others, "Variance Reduction in Monte Carlo
///    Counterfactual Regret Minimization (VR-MCCFR) for Extensive Form Games using Baselines" (arXiv 1809.03057).
///
/// 3. The policy's gradient. With α the magnet's pull,
///
///      q(b) = Q̂(b) − α u log(π(b) / m(b))      the value net of the pull,
///      A(b) = (q(b) − Σ π q) / g(b)            the advantage,
///      d(b) = −A(b) (π(b) + comeback),
///
///    and the gradient by b's logit is d(b) − π(b) Σ d. With g = 1 and no comeback, a step against it climbs
///    Σ π Q̂ − α u KL(π ‖ m), the regularised value of magnetic mirror descent (Sokota and others, arXiv 2206.05825).
///    The comeback adds a little of the update of "Neural Replicator Dynamics" (arXiv 1906.00190), which moves a logit
///    by its advantage however rare the move.
///
///    In chips, the few large pots would drown out the many small ones. So the gradient is divided by u^¾.
///
/// Two things are taught outright. A teacher's chances t replace that gradient with π − t, which is that of their cross
/// entropy. And each of the `plain_mistakes` is pushed down until it is all but gone.
namespace alphapo::inline train {

/// What a turn tells the same player's turn before it about the payoff of the whole hand.
struct Forecast {
  /// G of that earlier turn, whose move made the unit this large.
  float payoff_for(float earlier_unit) const;

  float by_critic = 0;   ///< V − c
  float correction = 0;  ///< δ π(a) / μ
  float unit = 0;        ///< of the errors in it: u Σ π g
};

class TurnEstimates {
 public:
  using Outputs = PolicyNetwork::Outputs;

  /// `next` is null at the player's last turn. `turn` must outlive this.
  TurnEstimates(const Turn& turn, const Outputs& logits, const Outputs& critic_outputs, const Forecast* next);

  /// π
  const Outputs& policy() const { return policy_; }
  Forecast forecast() const;

  /// δ / (u g(a))
  float critic_error() const { return surprise_ / chosen_unit(); }
  /// Of the critic's loss, by its outputs.
  Outputs critic_gradient() const;
  /// By the logits.
  Outputs policy_gradient(float pull, float big_blind) const;

 private:
  float chosen_unit() const { return turn_.scale.unit * turn_.scale.growth[turn_.chosen]; }
  /// In chips. It leads to where all moves are worth the same, net of the magnet's pull.
  Outputs advantage_gradient(float pull) const;
  /// Q̂
  Outputs corrected_values() const;
  /// q
  Outputs net_values(float pull) const;

  const Turn& turn_;
  Outputs policy_;      // π
  Outputs values_;      // Q
  float surprise_ = 0;  // δ
};

}  // namespace alphapo::inline train
