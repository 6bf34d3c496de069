#include "alphapo/train/torch/policy/mirror_descent.h"

#include <cmath>

#include <Eigen/Core>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/train/torch/classifier/network.h"
#include "alphapo/train/torch/policy/relu_pass.h"

namespace alphapo::inline train {
namespace {

using Outputs = PolicyNetwork::Outputs;
using torch_network::ReluPass;
constexpr int outputs = PolicyNetwork::outputs;

/// An iteration is cut into a part for each thread, within these bounds. Up to the first, the sums come out the same.
constexpr int least_shards = 4;
constexpr int most_shards = 32;

/// Falls from `first` with the square root of the iterations, once they are past `patience`, down to `last`.
struct Fading {
  double at(std::int64_t iteration) const {
    return std::max(last, first / std::sqrt(1 + static_cast<double>(iteration) / patience));
  }

  double first;
  double patience;
  double last;
};

constexpr Fading policy_rate{.first = 1.5e-3, .patience = 700, .last = 1e-4};
constexpr Fading critic_rate{.first = 1e-3, .patience = 1000, .last = 1e-4};
/// Momentum is a delay, and any delay feeds the circling. So the policy has little.
constexpr float policy_momentum = 0.5F;
constexpr float critic_momentum = 0.9F;

/// The magnet's pull is the gain, in units, that it takes to make a move e times likelier than the magnet has it.
/// In hold'em similar hands can play differently, which steadies the learning. A game with few hands needs more pull.
constexpr Fading holdem_pull{.first = 0.04, .patience = 150, .last = 0.003};
constexpr Fading small_game_pull{.first = 0.1, .patience = 200, .last = 0.015};

/// The average spans about this share of the iterations so far.
constexpr double averaged_share = 0.3;

/// How far a move's outcome rests on the critic's value for the player's next turn, and not on what then happened.
constexpr float most_reliance = 0.25F;
/// A surprise is divided by the chance of its move, to stand for the times that the move is not made, but by no less.
constexpr float least_divisor = 0.05F;
/// A softmax's gradient vanishes for a move that has become rare. This is added to its chance, so that it can return.
constexpr float comeback = 0.05F;
/// A bad move that is as rare as this is pushed no further.
constexpr float negligible = 1e-3F;

Outputs row_of(const ReluPass& pass, std::size_t row) {
  Outputs values;
  std::copy_n(pass.outputs(row), outputs, values.begin());
  return values;
}

float mean_of(const Outputs& values, const Outputs& chances) {
  float sum = 0;
  for (int output = 0; output < outputs; ++output) sum += chances[output] * values[output];
  return sum;
}

/// Folding, calling and raising are equally likely in it, and the larger a raise, the rarer.
Outputs magnet_of(const Turn& turn) {
  float raises = 0;
  for (int output = MoveMenu::first_raise; output < outputs; ++output)
    raises += turn.menu.offers(output) ? 1 / turn.growth[output] : 0;
  Outputs logits{};
  for (int output = MoveMenu::first_raise; output < outputs; ++output)
    logits[output] = turn.menu.offers(output) ? -std::log(turn.growth[output] * raises) : 0;
  return turn.menu.chances(logits);
}

/// The critic learns only how a move differs from checking the hand down, on the scale of the pot that it makes.
/// A fold is worth 0.
Outputs move_values(const Turn& turn, const Outputs& critic_outputs) {
  Outputs values{};
  for (int output = MoveMenu::call; output < outputs; ++output)
    values[output] = turn.showdown_value + turn.unit * turn.growth[output] * critic_outputs[output];
  return values;
}

/// What a turn tells the same player's turn before it about the payoff of the whole hand.
struct Forecast {
  /// Relying on the critic is quieter, but its errors in a large pot must not be copied at full size into a small one,
  /// or they feed on themselves.
  float payoff_for(float earlier_unit) const {
    const float reliance = most_reliance * std::min(1.0F, earlier_unit / unit);
    return by_critic + (1 - reliance) * correction;
  }

  float by_critic = 0;
  float correction = 0;  // by what really followed; with it, the forecast is unbiased however poor the critic
  float unit = 0;        // of the errors in it
};

/// The gradient by the logits, which leads to where all moves are worth the same, net of the magnet's pull.
Outputs policy_gradient(const Turn& turn, Outputs values, const Outputs& policy, float pull) {
  const Outputs magnet = magnet_of(turn);
  for (int output = 0; output < outputs; ++output) {
    if (turn.menu.offers(output)) values[output] -= pull * turn.unit * std::log(policy[output] / magnet[output]);
  }
  const float mean_value = mean_of(values, policy);
  Outputs gradient{};
  float total = 0;
  for (int output = 0; output < outputs; ++output) {
    if (!turn.menu.offers(output)) continue;
    // The values of large raises are noisy, so they move the policy more slowly.
    const float advantage = (values[output] - mean_value) / turn.growth[output];
    const bool is_settled = advantage < 0 && policy[output] < negligible;
    gradient[output] = -advantage * (policy[output] + (is_settled ? 0 : comeback));
    total += gradient[output];
  }
  // Moving all the logits together changes nothing, so the gradient is made to add up to zero.
  for (int output = 0; output < outputs; ++output) gradient[output] -= total * policy[output];
  return gradient;
}

std::vector<int> widths_of(int inputs, int width) {
  std::vector<int> widths(PolicyNetwork::hidden_layers + 2, width);
  widths.front() = inputs;
  widths.back() = outputs;
  return widths;
}

auto array_of(std::vector<float>& values) { return Eigen::ArrayXf::Map(values.data(), std::ssize(values)); }

}  // namespace

MirrorDescent::Tally& MirrorDescent::Tally::operator+=(const Tally& other) {
  turns += other.turns;
  entropy += other.entropy;
  squared_error += other.squared_error;
  return *this;
}

MirrorDescent::MirrorDescent(const Rules& rules, int width, std::uint64_t seed)
    : rules_(rules),
      width_(width),
      self_play_(rules, seed),
      state_{.policy{widths_of(static_cast<int>(PolicyNetwork::input_names().size()), width),
                     Rng(seed, stream::first_weights, 0)},
             .critic{widths_of(self_play_.critic_input_count(), width), Rng(seed, stream::first_weights, 1)}} {
  state_.average = state_.policy.parameters;
  torch_network::use_calling_thread_only();
}

MirrorDescent::Tally MirrorDescent::iterate(const Execution& execution) {
  shards_.resize(std::clamp(execution.thread_count(), least_shards, most_shards));
  const PolicyNetwork policy(rules_, width_, state_.policy.parameters);
  parallel_for(std::ssize(shards_), {.threads = execution.threads}, "learning", [&](std::int64_t part, int /*worker*/) {
    play(shards_[part], policy, static_cast<int>(part));
    fit(shards_[part]);
  });

  Shard& sum = shards_[0];
  for (Shard& shard : std::span(shards_).subspan(1)) {
    array_of(sum.policy_gradient) += array_of(shard.policy_gradient);
    array_of(sum.critic_gradient) += array_of(shard.critic_gradient);
    sum.tally += shard.tally;
  }
  const std::int64_t step = ++state_.iterations;
  state_.policy.step(sum.policy_gradient, policy_rate.at(step), policy_momentum, step);
  state_.critic.step(sum.critic_gradient, critic_rate.at(step), critic_momentum, step);
  const auto newest_share = static_cast<float>(1 / (1 + averaged_share * static_cast<double>(step)));
  array_of(state_.average) += newest_share * (array_of(state_.policy.parameters) - array_of(state_.average));
  return sum.tally;
}

void MirrorDescent::play(Shard& shard, const PolicyNetwork& policy, int part) const {
  Experience& experience = shard.experience;
  experience.turns.clear();
  experience.policy_inputs.clear();
  experience.critic_inputs.clear();
  for (std::int64_t hand = part; hand < hands_an_iteration; hand += std::ssize(shards_))
    self_play_.play(policy, state_.iterations * hands_an_iteration + hand, experience);
}

void MirrorDescent::fit(Shard& shard) const {
  const std::vector<Turn>& turns = shard.experience.turns;
  ReluPass policy_pass(state_.policy.widths, state_.policy.parameters, shard.experience.policy_inputs);
  ReluPass critic_pass(state_.critic.widths, state_.critic.parameters, shard.experience.critic_inputs);
  std::vector<float> by_logits(turns.size() * outputs);
  std::vector<float> by_critic_outputs(turns.size() * outputs);
  std::vector<Forecast> forecasts(turns.size());
  const auto pull = static_cast<float>((rules_.is_holdem() ? holdem_pull : small_game_pull).at(state_.iterations));
  const auto big_blind = static_cast<float>(rules_.big_blind());
  shard.tally = {.turns = static_cast<double>(turns.size())};

  // A turn learns from the player's next one, so they go from the last to the first.
  for (std::size_t row = turns.size(); row-- > 0;) {
    const Turn& turn = turns[row];
    const int chosen = turn.chosen;
    const float chosen_unit = turn.unit * turn.growth[chosen];
    const Outputs policy = turn.menu.chances(row_of(policy_pass, row));
    Outputs values = move_values(turn, row_of(critic_pass, row));
    const float payoff = turn.next == Turn::none ? turn.payoff : forecasts[turn.next].payoff_for(chosen_unit);
    const float surprise = payoff + turn.committed - values[chosen];
    forecasts[row] = {.by_critic = mean_of(values, policy) - turn.committed,
                      .correction = surprise * policy[chosen] / turn.chance,
                      .unit = turn.unit * mean_of(turn.growth, policy)};

    if (chosen != MoveMenu::fold) by_critic_outputs[row * outputs + chosen] = -surprise / chosen_unit;
    values[chosen] += surprise / std::max(turn.chance, least_divisor);
    const Outputs gradient = policy_gradient(turn, values, policy, pull);
    for (int output = 0; output < outputs; ++output) by_logits[row * outputs + output] = gradient[output] / big_blind;

    shard.tally.squared_error += std::pow(surprise / chosen_unit, 2);
    for (const float chance : policy) shard.tally.entropy -= chance > 0 ? chance * std::log(chance) : 0;
  }
  policy_pass.backward(by_logits, shard.policy_gradient);
  critic_pass.backward(by_critic_outputs, shard.critic_gradient);
}

}  // namespace alphapo::inline train
