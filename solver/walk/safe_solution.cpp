#include "alphapo/solver/detail/safe_solution.h"

#include <algorithm>

#include "alphapo/base/detail/memory.h"
#include "alphapo/base/error.h"
#include "alphapo/solver/detail/subgame_solver.h"

namespace alphapo::inline solver {
namespace {

/// The opponent's weight for a hand is this much of its assumed weight, scaled to a mean of 1, plus its chance of
/// entering. The first part makes the strategy earn what it can from the hands that are expected.
constexpr float trust = 0.5F;
/// A hand that the seat should not hold keeps this weight beside the likeliest, so that it still gets a strategy.
constexpr float least_own_weight = 1e-5F;
/// While the estimates are still being found, in this share of the iterations, every hand enters with this chance.
constexpr double estimating_share = 0.4;
constexpr float estimating_entry = 0.1F;
/// Beyond this many iterations, the rounding of halves would begin to undo what they gain.
constexpr int most_iterations_in_halves = 200;

BySeatAndHand starting_ranges(const SafeSolution::Problem& problem) {
  const HandList hands(problem.start.rules());
  ByHand possible(hands.size());
  for (int hand = 0; hand < hands.size(); ++hand) possible[hand] = hands[hand].intersects(problem.board) ? 0 : 1;
  BySeatAndHand ranges = problem.ranges;
  for (ByHand& range : ranges) {
    scale(range, possible);
    if (std::ranges::max(range) == 0) range = possible;
  }

  ByHand& own = ranges[problem.seat];
  const float largest = std::ranges::max(own);
  for (float& weight : own) weight = std::max(weight / largest, least_own_weight);
  scale(own, possible);

  ByHand& assumed = ranges[1 - problem.seat];
  const double mean = dot(assumed, possible) / dot(possible, possible);
  for (float& weight : assumed) weight = static_cast<float>(trust * weight / mean);
  return ranges;
}

Subgame::Setup setup_of(const SafeSolution::Problem& problem, BySeatAndHand weights) {
  for (float& weight : weights[1 - problem.seat]) weight += 1;  // the most that entering can add
  return {problem.start, problem.board, std::move(weights), problem.raises, {}, problem.symmetries};
}

/// The opponent's choice between entering and taking the estimate, by regret matching.
class Gadget {
 public:
  explicit Gadget(int hands) : entry_(hands, estimating_entry), to_enter_(hands), to_leave_(hands) {}

  const ByHand& entry() const { return entry_; }

  void learn(const ByHand& values, const ByHand& estimates, const SubgameSolver& solver) {
    for (std::size_t hand = 0; hand < entry_.size(); ++hand) {
      const float margin = values[hand] - estimates[hand];
      to_enter_[hand] = solver.discounted(to_enter_[hand]) + (1 - entry_[hand]) * margin;
      to_leave_[hand] = solver.discounted(to_leave_[hand]) - entry_[hand] * margin;
      const float enter = std::max(to_enter_[hand], 0.0F);
      const float total = enter + std::max(to_leave_[hand], 0.0F);
      if (total > 0) entry_[hand] = enter / total;
    }
  }

 private:
  ByHand entry_;
  ByHand to_enter_;  // regrets
  ByHand to_leave_;
};

}  // namespace

SafeSolution::SafeSolution(const Problem& problem)
    : ranges_(starting_ranges(problem)), game_(setup_of(problem, ranges_)) {
  constexpr double worth_checking = 2e8;  // asking the system takes longer than a small solve
  const Precision precision = problem.iterations > most_iterations_in_halves ? Precision::single : Precision::half;
  const double bytes = SubgameSolver::bytes_needed(game_, problem.threads, precision);
  if (bytes > worth_checking) require_memory(bytes, "solving the rest of this hand", "search from the river instead");

  const int rival = 1 - problem.seat;
  const HandList& hands = game_.hands();
  const ByHand& own = ranges_[problem.seat];
  const ByHand assumed = ranges_[rival];
  ByHand estimates = problem.estimates ? problem.estimates(game_) : ByHand();
  const int estimated_at = static_cast<int>(estimating_share * problem.iterations) + 1;

  SubgameSolver solver(game_, problem.threads, precision);
  Gadget gadget(hands.size());
  ByHand reach(hands.size());
  while (solver.iterations() < problem.iterations) {
    if (problem.stop != nullptr && *problem.stop) throw Interrupted();
    solver.begin_iteration();
    const ByHand values = solver.improve(rival, own);
    if (!estimates.empty()) gadget.learn(mean_values(hands, values, own), estimates, solver);

    const auto share = static_cast<float>(solver.newest_share());
    for (int hand = 0; hand < hands.size(); ++hand) {
      reach[hand] = game_.weights(rival)[hand] > 0 ? assumed[hand] + gadget.entry()[hand] : 0;
      ranges_[rival][hand] += share * (reach[hand] - ranges_[rival][hand]);
    }
    solver.improve(problem.seat, reach);

    if (estimates.empty() && solver.iterations() == estimated_at)
      estimates = mean_values(hands, solver.walker().values(Pass::evaluate, rival, {}, own), own);
  }
}

}  // namespace alphapo::inline solver
