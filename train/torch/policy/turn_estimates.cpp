#include "alphapo/train/torch/policy/turn_estimates.h"

#include <algorithm>
#include <cmath>

namespace alphapo::inline train {
namespace {

using Outputs = PolicyNetwork::Outputs;

/// How far a move's outcome rests on the critic's value for the player's next turn, and not on what then happened.
constexpr float most_reliance = 0.25F;
/// A surprise is divided by the chance of its move, to stand for the times that the move is not made, but by no less.
constexpr float least_divisor = 0.05F;
/// A softmax's gradient vanishes for a move that has become rare. This is added to its chance, so that it can return.
constexpr float comeback = 0.05F;
/// A bad move that is as rare as this is pushed no further.
constexpr float negligible = 1e-3F;
/// The power of the unit by which the gradient is divided.
constexpr float evening_out = 0.75F;
/// A plain mistake is pushed down with this gradient, until it is as rare as that.
constexpr float push_against_blunder = 0.2F;
constexpr float all_but_gone = 1e-4F;

float mean_of(const Outputs& values, const Outputs& chances) {
  float sum = 0;
  for (int output = 0; output < PolicyNetwork::outputs; ++output) sum += chances[output] * values[output];
  return sum;
}

/// Folding, calling and raising are equally likely in it, and the larger a raise, the rarer.
Outputs magnet_of(const Turn& turn) {
  float raises = 0;
  for (int output = MoveMenu::first_raise; output < PolicyNetwork::outputs; ++output)
    raises += turn.menu.offers(output) ? 1 / turn.scale.growth[output] : 0;
  Outputs logits{};
  for (int output = MoveMenu::first_raise; output < PolicyNetwork::outputs; ++output)
    logits[output] = turn.menu.offers(output) ? -std::log(turn.scale.growth[output] * raises) : 0;
  return turn.menu.chances(logits);
}

}  // namespace

float Forecast::payoff_for(float earlier_unit) const {
  // The critic's errors in a large pot must not be copied at full size into a small one, or they feed on themselves.
  const float reliance = most_reliance * std::min(1.0F, earlier_unit / unit);
  return by_critic + (1 - reliance) * correction;
}

TurnEstimates::TurnEstimates(const Turn& turn, const Outputs& logits, const Outputs& critic_outputs,
                             const Forecast* next)
    : turn_(turn),
      policy_(Turn::policy_of(turn.menu, turn.all_in_boost, logits)),
      values_(turn.scale.values(critic_outputs)) {
  const float payoff = next == nullptr ? turn.payoff : next->payoff_for(chosen_unit());
  surprise_ = payoff + turn.committed - values_[turn.chosen];
}

Forecast TurnEstimates::forecast() const {
  return {.by_critic = mean_of(values_, policy_) - turn_.committed,
          .correction = surprise_ * policy_[turn_.chosen] / turn_.chance,
          .unit = turn_.scale.unit * mean_of(turn_.scale.growth, policy_)};
}

Outputs TurnEstimates::critic_gradient() const {
  Outputs gradient{};
  if (!turn_.scale.is_known(turn_.chosen)) gradient[turn_.chosen] = -turn_.weight * critic_error();
  return gradient;
}

Outputs TurnEstimates::corrected_values() const {
  Outputs values = values_;
  values[turn_.chosen] += surprise_ / std::max(turn_.chance, least_divisor);
  return values;
}

Outputs TurnEstimates::net_values(float pull) const {
  const Outputs magnet = magnet_of(turn_);
  Outputs values = corrected_values();
  for (int output = 0; output < PolicyNetwork::outputs; ++output) {
    if (turn_.menu.offers(output))
      values[output] -= pull * turn_.scale.unit * std::log(policy_[output] / magnet[output]);
  }
  return values;
}

Outputs TurnEstimates::advantage_gradient(float pull) const {
  const Outputs values = net_values(pull);
  const float mean_value = mean_of(values, policy_);
  Outputs gradient{};
  float total = 0;
  for (int output = 0; output < PolicyNetwork::outputs; ++output) {
    if (!turn_.menu.offers(output)) continue;
    // The values of large raises are noisy, so they move the policy more slowly.
    const float advantage = (values[output] - mean_value) / turn_.scale.growth[output];
    const bool is_settled = advantage < 0 && policy_[output] < negligible;
    gradient[output] = -advantage * (policy_[output] + (is_settled ? 0 : comeback));
    total += gradient[output];
  }
  // Moving all the logits together changes nothing, so the gradient is made to add up to zero.
  for (int output = 0; output < PolicyNetwork::outputs; ++output) gradient[output] -= total * policy_[output];
  return gradient;
}

Outputs TurnEstimates::policy_gradient(float pull, float big_blind) const {
  Outputs gradient{};
  if (turn_.lesson) {
    std::ranges::transform(policy_, *turn_.lesson, gradient.begin(), std::minus());
  } else {
    gradient = advantage_gradient(pull);
    const float divisor = big_blind * std::pow(turn_.scale.unit / big_blind, evening_out);
    for (float& slope : gradient) slope /= divisor;
  }
  for (float& slope : gradient) slope *= turn_.weight;

  float allowed = 0;
  for (int output = 0; output < PolicyNetwork::outputs; ++output)
    allowed += turn_.mistakes[output] ? 0 : policy_[output];
  if (turn_.mistakes.none() || allowed > 1 - all_but_gone) return gradient;
  const auto mistakes = static_cast<float>(turn_.mistakes.count());
  for (int output = 0; output < PolicyNetwork::outputs; ++output)
    gradient[output] += push_against_blunder * (turn_.mistakes[output] ? 1 / mistakes : -policy_[output] / allowed);
  return gradient;
}

}  // namespace alphapo::inline train
