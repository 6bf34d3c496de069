#include "alphapo/train/solve.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/stopwatch.h"
#include "alphapo/base/internal/text.h"
#include "alphapo/model/internal/checkpoint.h"
#include "alphapo/train/internal/cfr.h"
#include "alphapo/train/internal/clustering.h"

namespace alphapo {
namespace {

constexpr TensorFormat checkpoint_format{.name = "alphapo-solve-checkpoint", .version = 1};
constexpr std::int64_t small_game_iterations = 5000, holdem_iterations = 200'000'000, holdem_stride = 1 << 18;

/// The average strategy. A set that was never reached checks or calls.
std::vector<std::uint16_t> average_strategy(const CfrState& state) {
  std::vector<std::uint16_t> chances(2 * state.sets.count);
  for (std::int64_t set = 0; set < state.sets.count; ++set) {
    const double* const sums = &state.sums[3 * set];
    const double total = sums[0] + sums[1] + sums[2];
    if (!(total > 0)) continue;
    const auto fold = std::lround(sums[0] / total * StrategyTables::certain);
    chances[2 * set] = static_cast<std::uint16_t>(fold);
    chances[2 * set + 1] =
        static_cast<std::uint16_t>(std::lround((sums[0] + sums[2]) / total * StrategyTables::certain) - fold);
  }
  return chances;
}

/// One run: its stopping rule and its checkpoint.
class Run {
 public:
  Run(const SolveSettings& settings, const Execution& execution)
      : settings_(settings), execution_(execution), identity_{{"rules", rules_signature(settings.rules)}} {
    if (settings.rules.is_holdem())
      identity_.insert({{"buckets", std::to_string(settings.buckets)}, {"seed", std::to_string(settings.seed)}});
    if (settings.resume) resumed_.emplace(settings.checkpoint, checkpoint_format, identity_);
  }

  /// A checkpoint carries its abstraction, since the regrets mean nothing under any other.
  std::shared_ptr<ClusterAbstraction> abstraction() const {
    return resumed_ ? ClusterAbstraction::read(resumed_->reader())
                    : build_abstraction(settings_.buckets, settings_.seed, execution_);
  }

  void restore(CfrState& state) {
    if (!resumed_) return;
    const TensorReader& reader = resumed_->reader();
    std::ranges::copy(reader.get<float>("regrets", {state.sets.count, 3}), state.regrets.begin());
    std::ranges::copy(reader.get<double>("sums", {state.sets.count, 3}), state.sums.begin());
    if (std::ranges::min(state.sums) < 0) reader.fail_here("a sum of chances is negative");
    state.iterations = reader.integer("iterations", 0, INT64_MAX / 4);
    resumed_.reset();
  }

  /// Calls `iterate(most)` until the iterations or the minutes are used up.
  void repeat(const CfrState& state, std::int64_t usual_iterations,
              const std::function<void(std::int64_t)>& iterate) const {
    const std::int64_t goal = settings_.iterations > 0 ? settings_.iterations
                              : settings_.minutes > 0  ? INT64_MAX
                                                       : usual_iterations;
    const Stopwatch running;
    Stopwatch unsaved;
    for (double done = 0; state.iterations < goal && done < 1 && !execution_.stopped();) {
      iterate(goal - state.iterations);
      done = std::max(static_cast<double>(state.iterations) / static_cast<double>(goal),
                      settings_.minutes > 0 ? running.seconds() / 60 / settings_.minutes : 0);
      execution_.report({"solving", std::min(done, 1.0), with_commas(state.iterations) + " iterations"});
      if (unsaved.seconds() < settings_.checkpoint_seconds) continue;
      save(state);
      unsaved = {};
    }
    save(state);
    if (execution_.stopped()) throw Interrupted();
  }

  Solution solution(const CfrState& state) const {
    const Metadata metadata{{"iterations", std::to_string(state.iterations)}, {"seed", std::to_string(settings_.seed)}};
    return {StrategyTables{state.sets, average_strategy(state), metadata}.into_strategy(), state.iterations};
  }

 private:
  void save(const CfrState& state) const {
    if (settings_.checkpoint.empty()) return;
    Metadata metadata = identity_;
    metadata["iterations"] = std::to_string(state.iterations);
    TensorWriter writer(checkpoint_format, metadata);
    writer.add<float>("regrets", {state.sets.count, 3}, state.regrets);
    writer.add<double>("sums", {state.sets.count, 3}, state.sums);
    state.sets.abstraction->write(writer);
    write_file(settings_.checkpoint, writer.bytes());
  }

  const SolveSettings& settings_;
  const Execution& execution_;
  Metadata identity_;
  std::optional<Checkpoint> resumed_;
};

}  // namespace

Solution solve(const SolveSettings& settings, const Execution& execution) {
  settings.rules.validate();
  if (settings.buckets < 1 || settings.buckets > ClusterAbstraction::max_buckets)
    fail("the number of buckets must be from 1 to {}", ClusterAbstraction::max_buckets);
  Run run(settings, execution);
  if (!settings.rules.is_holdem()) {
    CfrState state({settings.rules, std::make_shared<LosslessAbstraction>(settings.rules)});
    run.restore(state);
    FullCfr cfr(state);
    run.repeat(state, small_game_iterations, [&](std::int64_t) { cfr.iterate(); });
    Solution solution = run.solution(state);
    solution.value = cfr.value();
    return solution;
  }
  const std::shared_ptr<ClusterAbstraction> abstraction = run.abstraction();
  CfrState state({settings.rules, abstraction});
  run.restore(state);
  SampledCfr cfr(state, *abstraction, settings.seed, execution);
  run.repeat(state, holdem_iterations,
             [&](std::int64_t most) { cfr.iterate(std::min(most, holdem_stride), execution); });
  if (settings.rules.allows_raises())
    abstraction->keep_flops(cfr.flops());  // without raises they would be most of the file
  return run.solution(state);
}

}  // namespace alphapo
