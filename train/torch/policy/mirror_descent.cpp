#include "alphapo/train/torch/policy/mirror_descent.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <Eigen/Core>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/train/torch/classifier/network.h"
#include "alphapo/train/torch/policy/relu_pass.h"
#include "alphapo/train/torch/policy/turn_estimates.h"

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

Outputs row_of(const ReluPass& pass, std::size_t row) {
  Outputs values;
  std::copy_n(pass.outputs(row), outputs, values.begin());
  return values;
}

void set_row(std::vector<float>& rows, std::size_t row, const Outputs& values) {
  std::ranges::copy(values, &rows[row * outputs]);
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

/// Works out both networks' gradients over the shard's turns. turn_estimates.h has the equations.
void MirrorDescent::fit(Shard& shard) const {
  const std::vector<Turn>& turns = shard.experience.turns;
  const auto pull = static_cast<float>((rules_.is_holdem() ? holdem_pull : small_game_pull).at(state_.iterations));
  const auto big_blind = static_cast<float>(rules_.big_blind());

  // Run both networks on every turn.
  ReluPass policy_pass(state_.policy.widths, state_.policy.parameters, shard.experience.policy_inputs);
  ReluPass critic_pass(state_.critic.widths, state_.critic.parameters, shard.experience.critic_inputs);

  // Find the gradients by their outputs. A turn learns from the player's next one, so go from the last to the first.
  std::vector<float> by_logits(turns.size() * outputs);
  std::vector<float> by_critic_outputs(turns.size() * outputs);
  std::vector<Forecast> forecasts(turns.size());
  shard.tally = {.turns = static_cast<double>(turns.size())};
  for (std::size_t row = turns.size(); row-- > 0;) {
    const Turn& turn = turns[row];
    const bool is_last = turn.next == Turn::none;
    assert(is_last || static_cast<std::size_t>(turn.next) > row);
    const Forecast* const next = is_last ? nullptr : &forecasts[turn.next];
    const TurnEstimates estimates(turn, row_of(policy_pass, row), row_of(critic_pass, row), next);

    forecasts[row] = estimates.forecast();
    set_row(by_critic_outputs, row, estimates.critic_gradient());
    set_row(by_logits, row, estimates.policy_gradient(pull, big_blind));

    shard.tally.squared_error += std::pow(estimates.critic_error(), 2);
    for (const float chance : estimates.policy()) {
      if (chance > 0) shard.tally.entropy -= chance * std::log(chance);
    }
  }

  // Carry them back to the parameters.
  policy_pass.backward(by_logits, shard.policy_gradient);
  critic_pass.backward(by_critic_outputs, shard.critic_gradient);
}

}  // namespace alphapo::inline train
