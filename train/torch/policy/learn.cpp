#include "alphapo/train/torch/policy/learn.h"

#include <cmath>

#include "alphapo/base/detail/checkpoint.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/train/torch/policy/course_file.h"
#include "alphapo/train/torch/policy/examiner.h"
#include "alphapo/train/torch/policy/forced_size.h"

namespace alphapo::inline train {
namespace {

/// The curve has a point after this many iterations, and then whenever they have grown by half.
constexpr std::int64_t first_point = 20;

/// One run, with its learning curve and its checkpoint.
class Course {
 public:
  Course(const LearnSettings& settings, const Execution& execution)
      : settings_(settings), execution_(execution), examiner_(settings), descent_(settings, execution) {
    if (settings.resume) {
      record_ = restore_course(settings, examiner_.is_small_game(), descent_.state());
    } else if (execution.cluster.leads()) {
      set_aside_course(settings, execution);
    }
  }

  Learned finish() && {
    const LongRun run{.task = "learning",
                      .iterations = settings_.iterations,
                      .minutes = settings_.minutes,
                      .usual_iterations = LearnSettings::usual_iterations,
                      .checkpoint_seconds = settings_.checkpoint_seconds,
                      .is_shared = true};
    run.repeat(
        iterations(), [&](std::int64_t /*most*/) { iterate(); }, [&] { save(); }, execution_);
    if (record_.history.empty() || record_.history.back().iteration != iterations()) add_point();
    if (execution_.stopped()) throw Interrupted();
    const std::optional<Player>& yardstick = examiner_.yardstick();
    return {.network = network(),
            .critic = {critic_input_count(), settings_.hidden,
                       without_size_inputs(descent_.state().critic_average, critic_input_count(), settings_.hidden)},
            .history = std::move(record_.history),
            .yardstick = yardstick ? std::optional(yardstick->name) : std::nullopt,
            .is_small_game = examiner_.is_small_game()};
  }

 private:
  const std::int64_t& iterations() const { return descent_.state().iterations; }
  std::int64_t hands() const { return iterations() * settings_.batch; }

  PolicyNetwork network() const {
    const auto inputs = static_cast<int>(PolicyNetwork::input_names().size());
    return {settings_.rules,
            settings_.hidden,
            without_size_inputs(descent_.state().average, inputs, settings_.hidden),
            {{"iterations", std::to_string(iterations())},
             {"hands", std::to_string(hands())},
             {"course", settings_.curriculum.describe()},
             {"seed", std::to_string(settings_.seed)}}};
  }

  void iterate() {
    record_.tally += descent_.iterate();
    if (iterations() >= (record_.history.empty() ? first_point : record_.history.back().iteration * 3 / 2)) add_point();
  }

  /// A point whose measuring was stopped is left out.
  void add_point() {
    const MirrorDescent::Tally& tally = record_.tally;
    const double turns = std::max(1.0, tally.turns);
    LearningPoint point{iterations(), hands(), tally.entropy / turns, std::sqrt(tally.squared_error / turns)};
    try {
      if (execution_.cluster.leads()) examiner_.examine(network(), point, quietly(in_one_process(execution_)));
    } catch (const Interrupted&) {
      return;
    }
    if (execution_.stopped()) return;
    record_.history.push_back(point);
    record_.tally = {};
  }

  void save() const {
    if (settings_.checkpoint.empty() || !execution_.cluster.leads()) return;
    execution_.write_side_output([&] { save_course(settings_, descent_.state(), record_); });
  }

  const LearnSettings& settings_;
  const Execution& execution_;
  Examiner examiner_;
  MirrorDescent descent_;
  CourseRecord record_;
};

}  // namespace

Learned learn(const LearnSettings& settings, const Execution& execution) {
  settings.rules.validate();
  if (settings.hidden < 1 || settings.hidden > PolicyNetwork::max_width)
    fail("the number of hidden units must be from 1 to {}", PolicyNetwork::max_width);
  if (settings.batch < 1 || settings.batch > LearnSettings::largest_batch)
    fail("a batch has from 1 to {} hands", LearnSettings::largest_batch);
  if (settings.from && settings.from->width() != settings.hidden)
    fail("the network to start from has {} hidden units, not {}", settings.from->width(), settings.hidden);
  if (Betting(settings.rules).finished()) fail("nobody ever has a move in {}", settings.rules.name);
  settings.curriculum.check(settings.rules);
  return Course(settings, execution).finish();
}

void save_learned_critic(const Learned& learned, const Rules& rules, const std::string& path) {
  save_critic(learned.critic, rules, path);
}

}  // namespace alphapo::inline train
