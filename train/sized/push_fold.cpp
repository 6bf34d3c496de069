#include "alphapo/train/push_fold.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/stopwatch.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/detail/sized_tables.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/solver/tree_menu.h"
#include "alphapo/train/sized/push_fold_measure.h"

namespace alphapo {
namespace {

/// Regret matching between folding and going in. An iteration's regrets weigh as its number, and its strategy as the
/// square of that.
class PushFoldLearner {
 public:
  /// With `forgets_losses` no regret falls below 0, as in CFR+. That is faster, unless the regrets are noisy.
  PushFoldLearner(const TableGame& game, bool forgets_losses)
      : game_(game),
        least_regret_(forgets_losses ? 0 : -HUGE_VAL),
        current_(game, 0.5),
        average_(game, 0.5),
        for_folding_(game, 0),
        for_going_in_(game, 0) {}

  const ByChoice& current() const { return current_; }
  const ByChoice& average() const { return average_; }

  void begin_iteration() {
    ++iterations_;
    const double weight = iterations_ * iterations_;
    total_weight_ += weight;
    newest_share_ = weight / total_weight_;
  }

  void learn(const ByChoice& advantages, SeatSet seats) {
    for_each_choice(game_, [&](const TableStep& step, int hand) {
      if ((seats & seat_bit(step.seat)) == 0) return;
      double& chance = current_.at(step, hand);
      double& for_folding = for_folding_.at(step, hand);
      double& for_going_in = for_going_in_.at(step, hand);
      const double advantage = iterations_ * advantages.at(step, hand);
      for_folding = std::max(least_regret_, for_folding - chance * advantage);
      for_going_in = std::max(least_regret_, for_going_in + (1 - chance) * advantage);

      const double total = std::max(for_folding, 0.0) + std::max(for_going_in, 0.0);
      if (total > 0) chance = std::max(for_going_in, 0.0) / total;
      average_.at(step, hand) += newest_share_ * (chance - average_.at(step, hand));
    });
  }

 private:
  const TableGame& game_;
  double least_regret_;
  ByChoice current_;
  ByChoice average_;
  ByChoice for_folding_;
  ByChoice for_going_in_;
  double iterations_ = 0;
  double total_weight_ = 0;
  double newest_share_ = 0;
};

/// A strategy, and what was measured of it.
struct PushFoldResult {
  ByChoice chances;
  BySeat<double> values{};
  BySeat<double> gains{};
  std::int64_t iterations = 0;
  std::int64_t deals_measured = 0;

  double exploitability() const { return std::ranges::max(gains); }
};

PushFoldResult judge(const TableGame& game, const ByChoice& chances, const PushFoldMeasure& measure) {
  PushFoldResult result{chances, measure.values};
  for_each_choice(game, [&](const TableStep& step, int hand) {
    const double advantage = measure.advantages.at(step, hand);
    result.gains[step.seat] += std::max(advantage, 0.0) - chances.at(step, hand) * advantage;
  });
  return result;
}

PushFoldResult solve_exactly(const TableGame& game, double big_blind_worth) {
  constexpr double as_good_as_exact = 1e-7;  // big blinds
  constexpr int iterations_a_check = 50;
  constexpr int most_iterations = 3000;
  const ExactPushFold exact(game);
  PushFoldLearner learner(game, true);
  for (int iteration = 1;; ++iteration) {
    learner.begin_iteration();
    for (int seat = 0; seat < seat_count; ++seat)
      learner.learn(exact.measure(learner.current()).advantages, seat_bit(seat));
    if (iteration % iterations_a_check != 0) continue;
    PushFoldResult result = judge(game, learner.average(), exact.measure(learner.average()));
    result.iterations = iteration;
    if (result.exploitability() < as_good_as_exact * big_blind_worth || iteration == most_iterations) return result;
  }
}

ByChoice without_traces(const TableGame& game, ByChoice chances) {
  for_each_choice(game, [&](const TableStep& step, int hand) {
    std::array both{1 - chances.at(step, hand), chances.at(step, hand)};
    drop_traces(both);
    chances.at(step, hand) = both[1];
  });
  return chances;
}

/// Learns in stretches that double, and measures the strategy on new deals after each.
class SampledSolve {
 public:
  SampledSolve(const TableGame& game, const PushFoldSettings& settings, const Execution& execution)
      : game_(game), settings_(settings), execution_(execution), sampler_(game, settings.seed), learner_(game, false) {}

  PushFoldResult run(double accuracy) {
    constexpr std::int64_t fewest_deals = 10'000'000;  // fewer leave the edges of the ranges ragged
    const std::int64_t first_stretch = fewest_deals / (blocks_an_iteration * sampler_.deals_a_block());
    for (std::int64_t goal = first_stretch;; goal *= 2) {
      learn_until(goal);
      PushFoldResult result = check();
      if (result.exploitability() <= accuracy || must_end()) return result;
      status_ = fmt::format("; a seat could gain {:.4f}", result.exploitability());
    }
  }

 private:
  static constexpr std::int64_t blocks_an_iteration = 8;

  bool must_end() const { return execution_.stopped() || clock_.seconds() >= 60 * settings_.minutes; }
  std::int64_t deals() const { return iterations_ * blocks_an_iteration * sampler_.deals_a_block(); }

  void learn_until(std::int64_t goal) {
    for (; iterations_ < goal && !must_end(); ++iterations_) {
      const SampledPushFold::Sample sample{stream::table_play, iterations_ * blocks_an_iteration, blocks_an_iteration,
                                           true};
      learner_.begin_iteration();
      learner_.learn(sampler_.measure(learner_.current(), sample, {.threads = execution_.threads}).advantages,
                     TreeMenu::every_seat);
      const double fraction = static_cast<double>(iterations_) / static_cast<double>(goal);
      execution_.report({"solving", fraction, with_commas(deals()) + " deals" + status_});
    }
  }

  /// A check takes as many deals as the learning has had, but after Ctrl-C only a few.
  PushFoldResult check() {
    constexpr std::int64_t blocks_in_a_hurry = 500;
    const ByChoice chances = without_traces(game_, learner_.average());
    const auto check_with = [&](std::int64_t blocks, const Execution& execution) {
      const SampledPushFold::Sample sample{stream::table_values, blocks_checked_, blocks};
      blocks_checked_ += blocks;
      PushFoldResult result = judge(game_, chances, sampler_.measure(chances, sample, execution));
      result.iterations = deals();
      result.deals_measured = blocks * sampler_.deals_a_block();
      return result;
    };
    try {
      return check_with(std::max(iterations_ * blocks_an_iteration, blocks_in_a_hurry), execution_);
    } catch (const Interrupted&) {
      return check_with(blocks_in_a_hurry, {.threads = execution_.threads});
    }
  }

  const TableGame& game_;
  const PushFoldSettings& settings_;
  const Execution& execution_;
  SampledPushFold sampler_;
  PushFoldLearner learner_;
  Stopwatch clock_;
  std::int64_t iterations_ = 0;
  std::int64_t blocks_checked_ = 0;
  std::string status_;
};

/// Adds the decisions from `node` on. `so_far` has the history and the reach there.
void list_decisions(const TableGame& game, const ByChoice& chances, int node, PushFoldDecision so_far,
                    std::vector<PushFoldDecision>& decisions) {
  const TableStep& step = game.steps[node];
  if (step.is_ending()) return;
  so_far.share = 1;
  if (step.offers_fold) {
    so_far.seat = step.seat;
    for (int hole = 0; hole < hole_count; ++hole)
      so_far.range.weights[hole] = chances.at(step, starting_hand_of(all_holes[hole]));
    so_far.share = so_far.range.total() / hole_count;
    decisions.push_back(so_far);
  }
  for (int place = 0; place < step.move_count; ++place) {
    const int child = game.tree[node].child(place);
    const Action action = game.tree[child].move.action;
    const double share = action == Action::fold ? 1 - so_far.share : so_far.share;
    list_decisions(game, chances, child,
                   {.history = so_far.history + action_name(action)[0], .reach = so_far.reach * share}, decisions);
  }
}

SizedStrategy push_fold_strategy(const TableGame& game, const PushFoldResult& result) {
  const auto tables = std::make_shared<SizedTables>(game.rules, push_fold_moves, max_streets, nullptr);
  for (int node = 0; node < game.tree.size(); ++node) {
    const TableStep& step = game.steps[node];
    for (int hand = 0; hand < starting_hand_count && !step.is_ending(); ++hand) {
      const double chance = result.chances.at(step, hand);
      tables->set_chances(node, hand, step.offers_fold ? std::vector{1 - chance, chance} : std::vector{1.0});
    }
  }
  tables->metadata = {{"tree", "push/fold"}, {"iterations", std::to_string(result.iterations)}};
  return SizedTables::share(tables);
}

}  // namespace

double PushFoldSolution::exploitability() const { return std::ranges::max(gains); }

PushFoldSolution solve_push_fold(const PushFoldSettings& settings, const Execution& execution) {
  const Rules& rules = settings.rules;
  rules.validate();
  if (!rules.is_holdem() || rules.structure != Structure::no_limit || rules.stacks.empty())
    fail("push/fold needs no-limit hold'em with stacks, and {} is not that", rules.name);
  if (rules.house != HouseRules()) fail("push/fold takes our own rules only, and not those of an ACPC game file");
  if (!(settings.accuracy > 0)) fail("the accuracy must be above 0");
  settings.payoff.check(rules);

  const bool is_exact = rules.seats() == seat_count;
  const TableGame game(rules, push_fold_moves, settings.payoff, 1, is_exact);
  const double worth = settings.payoff.big_blind_worth(rules);
  const PushFoldResult result =
      is_exact ? solve_exactly(game, worth) : SampledSolve(game, settings, execution).run(worth * settings.accuracy);

  PushFoldSolution solution{.strategy = push_fold_strategy(game, result),
                            .values = {result.values.begin(), result.values.begin() + rules.seats()},
                            .gains = {result.gains.begin(), result.gains.begin() + rules.seats()},
                            .exact = is_exact,
                            .iterations = result.iterations,
                            .deals_measured = result.deals_measured,
                            .reached_accuracy = result.exploitability() <= worth * settings.accuracy};
  list_decisions(game, result.chances, MoveTree::root, {.reach = 1}, solution.decisions);
  return solution;
}

}  // namespace alphapo
