#include "alphapo/train/torch/policy/learn.h"

#include <cmath>

#include "alphapo/base/detail/checkpoint.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/bot/neural_bot.h"
#include "alphapo/bot/registry.h"
#include "alphapo/eval/exploit.h"
#include "alphapo/eval/match.h"
#include "alphapo/poker/detail/betting_tree.h"
#include "alphapo/poker/detail/rules_signature.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/train/torch/policy/mirror_descent.h"

namespace alphapo::inline train {
namespace {

constexpr TensorFormat checkpoint_format{.name = "alphapo-learn-checkpoint",
                                         .version = 1,
                                         .tensors =
                                             "history tally average policy policy.means policy.squares critic "
                                             "critic.means critic.squares"};
constexpr int numbers_a_point = 5;
constexpr int most_points = 1000;

/// The curve has a point after this many iterations, and then whenever they have grown by half.
constexpr std::int64_t first_point = 20;
/// The match for a point has a hand for so many of self-play, which keeps the curve's cost to a few percent.
constexpr std::int64_t hands_learned_for_one_measured = 200;
constexpr std::int64_t least_hands_measured = 100;
constexpr std::int64_t most_hands_measured = 20'000;

std::optional<std::string> yardstick_for(const Rules& rules) {
  constexpr int small_deck = 16;
  constexpr double small_tree = 1000;
  if (rules.is_holdem()) return "shark";
  if (!rules.is_heads_up_limit() || rules.deck().size() > small_deck) return "uniform";
  const bool is_small = std::ranges::max(count_decisions(rules)) <= small_tree;
  return is_small ? std::nullopt : std::optional("uniform");
}

/// The lists of numbers in a state, by their names in a checkpoint.
template <typename State>
auto tensors_of(State& state) {
  using Named = std::pair<const char*, decltype(&state.average)>;
  return std::vector<Named>{{"average", &state.average},
                            {"policy", &state.policy.parameters},
                            {"policy.means", &state.policy.mean_gradients},
                            {"policy.squares", &state.policy.mean_squares},
                            {"critic", &state.critic.parameters},
                            {"critic.means", &state.critic.mean_gradients},
                            {"critic.squares", &state.critic.mean_squares}};
}

/// One run: its learning curve and its checkpoint.
class Course {
 public:
  Course(const LearnSettings& settings, const Execution& execution)
      : settings_(settings),
        execution_(execution),
        identity_{{"rules", rules_signature(settings.rules)},
                  {"hidden", std::to_string(settings.hidden)},
                  {"seed", std::to_string(settings.seed)}},
        descent_(settings.rules, settings.hidden, settings.seed) {
    if (settings.resume) {
      restore(Checkpoint(settings.checkpoint, checkpoint_format, identity_).reader());
    } else {
      set_aside_checkpoint(settings.checkpoint, checkpoint_format, "learn", execution);
    }
  }

  Learned finish() && {
    const LongRun run{"learning", settings_.iterations, settings_.minutes, LearnSettings::usual_iterations,
                      settings_.checkpoint_seconds};
    run.repeat(
        iterations(), [&](std::int64_t /*most*/) { iterate(); }, [&] { save(); }, execution_);
    if (history_.empty() || history_.back().iteration != iterations()) add_point();
    if (execution_.stopped()) throw Interrupted();
    return {network(), std::move(history_), yardstick_for(settings_.rules)};
  }

 private:
  const std::int64_t& iterations() const { return descent_.state().iterations; }
  std::int64_t hands() const { return iterations() * MirrorDescent::hands_an_iteration; }

  PolicyNetwork network() const {
    return {settings_.rules,
            settings_.hidden,
            descent_.state().average,
            {{"iterations", std::to_string(iterations())}, {"seed", std::to_string(settings_.seed)}}};
  }

  void iterate() {
    tally_ += descent_.iterate(execution_);
    if (iterations() >= (history_.empty() ? first_point : history_.back().iteration * 3 / 2)) add_point();
  }

  /// A point whose measuring was stopped is left out.
  void add_point() {
    try {
      const Estimate mbb = measure();
      if (execution_.stopped()) return;
      history_.push_back(
          {iterations(), hands(), tally_.entropy / tally_.turns, std::sqrt(tally_.squared_error / tally_.turns), mbb});
      tally_ = {};
    } catch (const Interrupted&) {
    }
  }

  Estimate measure() const {
    const Rules& rules = settings_.rules;
    const Player pupil{"neural", [policy = network()] { return make_neural_bot(policy); }};
    const std::optional<std::string> yardstick = yardstick_for(rules);
    if (!yardstick) return exploit(pupil, {rules}, quietly(execution_)).chips.scaled(rules.mbb_per_chip()).reversed();

    std::vector<Player> players(rules.seats(), BotRegistry::builtin().player(*yardstick, {rules}));
    players[0] = pupil;
    const MatchSettings match{
        .rules = rules,
        .hands = std::clamp(hands() / hands_learned_for_one_measured, least_hands_measured, most_hands_measured),
        .seed = Rng(settings_.seed, stream::learning_curve).next()};
    return play_match(players, match, quietly(execution_)).mbb;
  }

  void save() const {
    if (settings_.checkpoint.empty()) return;
    std::vector<double> points;
    for (const LearningPoint& point : history_) {
      points.insert(points.end(), {static_cast<double>(point.iteration), point.entropy, point.critic_error,
                                   point.mbb.mean, point.mbb.ci95});
    }
    const std::vector<double> tally{tally_.turns, tally_.entropy, tally_.squared_error};
    Metadata metadata = identity_;
    metadata["iterations"] = std::to_string(iterations());
    metadata["points"] = std::to_string(history_.size());
    TensorWriter writer(checkpoint_format, metadata);
    writer.add<double>("history", {std::ssize(history_), numbers_a_point}, points);
    writer.add("tally", tally);
    for (const auto& [name, values] : tensors_of(descent_.state())) writer.add(name, *values);
    execution_.write_side_output([&] { writer.save(settings_.checkpoint); });
  }

  void restore(const TensorReader& reader) {
    constexpr std::int64_t most_iterations = std::int64_t{1} << 48;
    MirrorDescent::State& state = descent_.state();
    state.iterations = reader.integer("iterations", 0, most_iterations);
    for (const auto& [name, values] : tensors_of(state)) *values = reader.get<float>(name, {std::ssize(*values)});
    const std::vector<double> tally = reader.get<double>("tally", {3});
    tally_ = {tally[0], tally[1], tally[2]};

    const std::vector<double> points =
        reader.get<double>("history", {reader.integer("points", 0, most_points), numbers_a_point});
    for (std::size_t first = 0; first < points.size(); first += numbers_a_point) {
      const double* const point = &points[first];
      if (point[0] < 0 || point[0] > static_cast<double>(state.iterations))
        reader.fail_here("its learning curve goes beyond its iterations");
      const auto iteration = static_cast<std::int64_t>(point[0]);
      history_.push_back(
          {iteration, iteration * MirrorDescent::hands_an_iteration, point[1], point[2], {point[3], point[4]}});
    }
  }

  const LearnSettings& settings_;
  const Execution& execution_;
  Metadata identity_;
  MirrorDescent descent_;
  MirrorDescent::Tally tally_;  // since the last point
  std::vector<LearningPoint> history_;
};

}  // namespace

Learned learn(const LearnSettings& settings, const Execution& execution) {
  settings.rules.validate();
  if (settings.hidden < 1 || settings.hidden > PolicyNetwork::max_width)
    fail("the number of hidden units must be from 1 to {}", PolicyNetwork::max_width);
  if (Betting(settings.rules).finished()) fail("nobody ever has a move in {}", settings.rules.name);
  return Course(settings, execution).finish();
}

}  // namespace alphapo::inline train
