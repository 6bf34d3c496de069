#include "alphapo/train/solve.h"

#include <algorithm>
#include <cmath>

#include "alphapo/base/detail/checkpoint.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/memory.h"
#include "alphapo/poker/detail/rules_signature.h"
#include "alphapo/poker/starting_hand.h"
#include "alphapo/train/cfr/cfr.h"
#include "alphapo/train/cfr/clustering.h"

namespace alphapo {
namespace {

constexpr TensorFormat checkpoint_format{
    .name = "alphapo-solve-checkpoint",
    .version = 1,
    .tensors = "sums regrets centroids.flop centroids.turn centroids.river flop_buckets opponent_groups"};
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

/// The most that a run holds at once.
double bytes_needed(const SolveSettings& settings) {
  constexpr double bucket_tables = 450e6;  // hold'em's bucket for every hand on every board
  constexpr double tree_bytes_a_decision =
      3 * 3 * sizeof(BettingTree::Node);  // with its endings, in two copies that grow
  constexpr double state_bytes = 3 * (sizeof(float) + sizeof(double));
  constexpr double scratch_bytes = 3 * sizeof(double);  // CFR+'s gains, or one tensor on its way from a checkpoint
  constexpr double strategy_bytes = 2 * sizeof(std::uint16_t);

  const Rules& rules = settings.rules;
  const bool holdem = rules.is_holdem();
  const double bytes_a_set = state_bytes + strategy_bytes + (settings.resume ? state_bytes : 0) +
                             (settings.resume || !holdem ? scratch_bytes : 0);
  const std::array<double, max_streets> decisions = count_decisions(rules);
  double bytes = holdem ? bucket_tables : 0;
  for (int street = 0; street < rules.street_count(); ++street) {
    const int holdem_buckets = street == 0 ? starting_hand_count : settings.buckets;
    const int buckets = holdem ? holdem_buckets : LosslessAbstraction(rules).bucket_count(street);
    bytes += decisions[street] * (tree_bytes_a_decision + buckets * bytes_a_set);
  }
  return bytes;
}

/// One run: its stopping rule and its checkpoint.
class Run {
 public:
  Run(const SolveSettings& settings, const Execution& execution)
      : settings_(settings), execution_(execution), identity_{{"rules", rules_signature(settings.rules)}} {
    if (settings.rules.is_holdem())
      identity_.insert({{"buckets", std::to_string(settings.buckets)}, {"seed", std::to_string(settings.seed)}});
    if (settings.resume) {
      resumed_.emplace(settings.checkpoint, checkpoint_format, identity_);
    } else {
      set_aside_checkpoint(settings.checkpoint, checkpoint_format, "solve", execution);
    }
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
    const LongRun run{"solving", settings_.iterations, settings_.minutes, usual_iterations,
                      settings_.checkpoint_seconds};
    run.repeat(
        state.iterations, iterate, [&] { save(state); }, execution_);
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
    execution_.write_side_output([&] { writer.save(settings_.checkpoint); });
  }

  const SolveSettings& settings_;
  const Execution& execution_;
  Metadata identity_;
  std::optional<Checkpoint> resumed_;
};

/// CFR+ over every deal, with no abstraction.
Solution solve_small_game(const SolveSettings& settings, const Execution& execution) {
  Run run(settings, execution);
  CfrState state({settings.rules, std::make_shared<LosslessAbstraction>(settings.rules)});
  run.restore(state);
  FullCfr cfr(state);
  run.repeat(state, small_game_iterations, [&](std::int64_t) { cfr.iterate(); });
  Solution solution = run.solution(state);
  solution.value = cfr.value();
  return solution;
}

/// Sampled CFR over buckets of hands.
Solution solve_holdem(const SolveSettings& settings, const Execution& execution) {
  Run run(settings, execution);
  const std::shared_ptr<ClusterAbstraction> abstraction = run.abstraction();
  CfrState state({settings.rules, abstraction});
  run.restore(state);
  SampledCfr cfr(state, *abstraction, settings.seed, execution);
  const auto iterate = [&](std::int64_t most) { cfr.iterate(std::min(most, holdem_stride), execution); };
  run.repeat(state, holdem_iterations, iterate);
  // In a game without raises, the flops' buckets would be most of the file.
  if (!settings.rules.is_continue_or_fold()) abstraction->keep_flops(cfr.flops());
  return run.solution(state);
}

}  // namespace

Solution solve(const SolveSettings& settings, const Execution& execution) {
  settings.rules.validate();
  require_heads_up_limit(settings.rules, "solve", "'learn' trains the neural bot for any game");
  if (settings.buckets < 1 || settings.buckets > ClusterAbstraction::max_buckets)
    fail("the number of buckets must be from 1 to {}", ClusterAbstraction::max_buckets);
  require_memory(bytes_needed(settings), "solving " + settings.rules.name,
                 settings.rules.is_holdem() ? "use fewer buckets, or lower caps on raises"
                                            : "use lower caps on raises, or fewer cards or rounds");
  return settings.rules.is_holdem() ? solve_holdem(settings, execution) : solve_small_game(settings, execution);
}

}  // namespace alphapo
