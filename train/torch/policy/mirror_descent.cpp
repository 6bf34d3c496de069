#include "alphapo/train/torch/policy/mirror_descent.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include <Eigen/Core>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/train/torch/classifier/network.h"
#include "alphapo/train/torch/policy/forced_size.h"
#include "alphapo/train/torch/policy/relu_pass.h"
#include "alphapo/train/torch/policy/turn_estimates.h"

namespace alphapo::inline train {
namespace {

using Outputs = PolicyNetwork::Outputs;
using torch_network::ReluPass;
constexpr int outputs = PolicyNetwork::outputs;

/// A batch is cut into a part for each thread, within these bounds. Up to the first, the sums come out the same.
constexpr int least_shards = 4;
constexpr int most_shards = 32;

/// Falls from `first` with the square root of the progress, once that is past `patience`, down to `last`.
struct Fading {
  double at(double progress) const { return std::max(last, first / std::sqrt(1 + progress / patience)); }

  double first;
  double patience;
  double last;
};

constexpr Fading policy_rate{.first = 1.5e-3, .patience = 700, .last = 1e-4};
constexpr Fading critic_rate{.first = 1e-3, .patience = 1000, .last = 1e-4};
constexpr double boldest_batch = 2048;
/// Momentum is a delay, and any delay feeds the circling. So the policy has little.
constexpr double policy_momentum = 0.5;
constexpr double critic_momentum = 0.9;

/// The magnet's pull is the gain, in units, that it takes to make a move e times likelier than the magnet has it.
/// In hold'em similar hands can play differently, which steadies the learning. A game with few hands needs more pull.
constexpr Fading holdem_pull{.first = 0.04, .patience = 150, .last = 0.003};
constexpr Fading small_game_pull{.first = 0.1, .patience = 200, .last = 0.015};

/// A network that has learned before starts this far into the schedules, but waits for its new critic to catch up.
constexpr double head_start = 3000;
constexpr double wait_for_critic = 300;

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

/// Of the critic. The policy reads the start of the same row.
int row_length() { return critic_input_count() + ForcedSize::input_count; }

FittedNetwork first_policy(const LearnSettings& settings) {
  const auto inputs = static_cast<int>(PolicyNetwork::input_names().size()) + ForcedSize::input_count;
  FittedNetwork policy(widths_of(inputs, settings.hidden), policy_momentum,
                       Rng(settings.seed, stream::first_weights, 0));
  if (const std::optional<PolicyNetwork>& from = settings.from) {
    const int known = from->input_count();
    policy.parameters = with_idle_inputs(from->parameters(), known, from->width(), known, inputs - known);
  }
  return policy;
}

/// Whole numbers add up the same in any order, so every process gets the same sum.
void add_up_gradient(const Cluster& cluster, std::vector<float>& gradient) {
  constexpr float steps_in_one = 0x1p30F;
  std::vector<std::int64_t> steps(gradient.size());
  std::ranges::transform(gradient, steps.begin(), [](float slope) { return std::llround(slope * steps_in_one); });
  cluster.add_up(steps);
  std::ranges::transform(steps, gradient.begin(),
                         [](std::int64_t sum) { return static_cast<float>(sum) / steps_in_one; });
}

}  // namespace

MirrorDescent::Tally& MirrorDescent::Tally::operator+=(const Tally& other) {
  turns += other.turns;
  entropy += other.entropy;
  squared_error += other.squared_error;
  return *this;
}

MirrorDescent::MirrorDescent(const LearnSettings& settings, const Execution& execution)
    : settings_(settings),
      execution_(execution),
      state_{.policy = first_policy(settings),
             .critic{widths_of(row_length(), settings.hidden), critic_momentum,
                     Rng(settings.seed, stream::first_weights, 1)}} {
  if (settings.curriculum.caution > 0) state_.rival = first_policy(settings);
  state_.average = state_.policy.parameters;
  state_.critic_average = state_.critic.parameters;
  torch_network::use_calling_thread_only();

  const int own_shards = std::clamp(execution.thread_count(), least_shards, most_shards);
  const Share own_places{execution.cluster, settings.batch};
  for (int shard = 0; shard < own_shards; ++shard) {
    std::vector<int> places;
    for (int step = shard; step < own_places.count(); step += own_shards)
      places.push_back(static_cast<int>(own_places[step]));
    shards_.push_back({Practice(settings.rules, settings.curriculum, settings.seed, std::move(places))});
  }
}

MirrorDescent::Tally MirrorDescent::iterate() {
  parallel_for(std::ssize(shards_), {.threads = execution_.threads}, "learning",
               [&](std::int64_t shard, int /*worker*/) { work(shards_[shard]); });
  const Findings& findings = add_up_findings();
  step(findings);
  return findings.tally;
}

Practice::Policies MirrorDescent::policies() const { return {&state_.policy, state_.rival ? &*state_.rival : nullptr}; }

double MirrorDescent::own_progress() const {
  return static_cast<double>(state_.iterations) * settings_.batch / LearnSettings::usual_batch;
}

double MirrorDescent::policy_progress() const { return own_progress() + (settings_.from ? head_start : 0); }

/// A new network would go all-in with every hand under the full boost, so that comes on slowly.
float MirrorDescent::boost_share() const {
  return settings_.curriculum.is_self_play() ? static_cast<float>(std::min(1.0, policy_progress() / head_start)) : 0;
}

void MirrorDescent::work(Shard& shard) const {
  const Experiences& experiences = shard.practice.play(policies(), state_.iterations, boost_share());
  Findings& findings = shard.findings;
  findings.tally = {};
  findings.critic_gradient.assign(state_.critic.parameters.size(), 0);
  for (const Learner learner : {pupil, rival}) {
    if (policies()[learner] == nullptr) continue;
    findings.policy_gradients[learner].assign(state_.policy.parameters.size(), 0);
    if (!experiences[learner].turns.empty()) fit(experiences[learner], learner, findings);
  }
}

MirrorDescent::Findings& MirrorDescent::add_up_findings() {
  Findings& sum = shards_[0].findings;
  for (Shard& shard : std::span(shards_).subspan(1)) {
    for (const Learner learner : {pupil, rival})
      array_of(sum.policy_gradients[learner]) += array_of(shard.findings.policy_gradients[learner]);
    array_of(sum.critic_gradient) += array_of(shard.findings.critic_gradient);
    sum.tally += shard.findings.tally;
  }
  if (execution_.cluster.size == 1) return sum;

  for (std::vector<float>& gradient : sum.policy_gradients) add_up_gradient(execution_.cluster, gradient);
  add_up_gradient(execution_.cluster, sum.critic_gradient);
  std::array counts{sum.tally.turns, sum.tally.entropy, sum.tally.squared_error};
  add_up_doubles(execution_.cluster, counts);
  sum.tally = {counts[0], counts[1], counts[2]};
  return sum;
}

void MirrorDescent::step(const Findings& findings) {
  const std::int64_t number = ++state_.iterations;
  // The gradient of a larger batch is less noisy, and allows a longer step.
  const double boldness = std::sqrt(std::min<double>(settings_.batch, boldest_batch) / LearnSettings::usual_batch);
  const double readiness = settings_.from ? std::min(1.0, std::pow(own_progress() / wait_for_critic, 2)) : 1;
  const double rate = boldness * readiness * policy_rate.at(policy_progress());
  state_.policy.step(findings.policy_gradients[pupil], rate, number);
  if (state_.rival) state_.rival->step(findings.policy_gradients[rival], rate, number);
  state_.critic.step(findings.critic_gradient, boldness * critic_rate.at(own_progress()), number);

  const auto newest_share = static_cast<float>(1 / (1 + averaged_share * static_cast<double>(number)));
  const auto follow = [&](std::vector<float>& average, std::vector<float>& newest) {
    array_of(average) += newest_share * (array_of(newest) - array_of(average));
  };
  follow(state_.average, state_.policy.parameters);
  follow(state_.critic_average, state_.critic.parameters);
}

/// Adds the gradients of one policy and the critic over some turns. turn_estimates.h has the equations.
void MirrorDescent::fit(const Experience& experience, Learner learner, Findings& findings) const {
  const std::vector<Turn>& turns = experience.turns;
  const Rules& rules = settings_.rules;
  const auto pull = static_cast<float>((rules.is_holdem() ? holdem_pull : small_game_pull).at(policy_progress()));
  const auto big_blind = static_cast<float>(rules.big_blind());

  // Run both networks on every turn.
  const FittedNetwork& policy = *policies()[learner];
  ReluPass policy_pass(policy.widths, policy.parameters, experience.inputs, row_length());
  ReluPass critic_pass(state_.critic.widths, state_.critic.parameters, experience.inputs);

  // Find the gradients by their outputs. A turn learns from the player's next one, so go from the last to the first.
  std::vector<float> by_logits(turns.size() * outputs);
  std::vector<float> by_critic_outputs(turns.size() * outputs);
  std::vector<Forecast> forecasts(turns.size());
  Tally tally{.turns = static_cast<double>(turns.size())};
  for (std::size_t row = turns.size(); row-- > 0;) {
    const Turn& turn = turns[row];
    const bool is_last = turn.next == Turn::none;
    assert(is_last || static_cast<std::size_t>(turn.next) > row);
    const Forecast* const next = is_last ? nullptr : &forecasts[turn.next];
    const TurnEstimates estimates(turn, row_of(policy_pass, row), row_of(critic_pass, row), next);

    forecasts[row] = estimates.forecast();
    set_row(by_critic_outputs, row, estimates.critic_gradient());
    set_row(by_logits, row, estimates.policy_gradient(pull, big_blind));

    tally.squared_error += std::pow(estimates.critic_error(), 2);
    for (const float chance : estimates.policy()) {
      if (chance > 0) tally.entropy -= chance * std::log(chance);
    }
  }

  if (learner == pupil) findings.tally += tally;

  // Carry them back to the parameters.
  policy_pass.backward(by_logits, findings.policy_gradients[learner]);
  critic_pass.backward(by_critic_outputs, findings.critic_gradient);
}

}  // namespace alphapo::inline train
