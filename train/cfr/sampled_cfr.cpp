#include <cassert>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/starting_hand.h"
#include "alphapo/train/cfr/cfr.h"
#include "alphapo/train/cfr/shared_cells.h"

namespace alphapo::inline train {
namespace {

constexpr std::int64_t iterations_a_block = 4096;  // what a thread takes on at a time
/// An iteration's weight starts at 1, and grows by 1 over this many.
constexpr float iterations_a_unit_of_weight = 1e6F;

/// The action at `spot`, from 0 to 1. A fold's share starts at 0 and a raise's ends at 1, so that any error of rounding
/// goes to the call, which is always legal.
Action action_at(double spot, const PerAction<float>& mix) {
  if (spot < mix[index_of(Action::fold)]) return Action::fold;
  if (spot >= 1.0 - mix[index_of(Action::raise)]) return Action::raise;
  return Action::call;
}

}  // namespace

/// One iteration.
struct SampledCfr::Pass {
  BucketedDeal deal;
  Rng rng;
  float weight;  // later iterations count for more, so early mistakes fade
  int learner = 0;
};

SampledCfr::SampledCfr(CfrState& state, const ClusterAbstraction& abstraction, std::uint64_t seed,
                       const Execution& execution)
    : state_(state),
      dealer_(state.sets.rules, Rng(seed, stream::self_play).next()),
      seed_(seed),
      tables_{abstraction.tabulate(1, execution), abstraction.tabulate(2, execution),
              abstraction.tabulate(3, execution)} {}

BucketedDeal SampledCfr::look_up(const Deal& deal) const {
  BucketedDeal bucketed{.showdown = showdown_sign(deal)};
  for (int seat = 0; seat < seat_count; ++seat) {
    // Before the flop each starting hand is a bucket.
    const int bucket = starting_hand_of(all_holes[hole_index(deal.holes[seat].set())]);
    bucketed.first_set[seat][0] = state_.sets.first(0, bucket);
  }
  for (int street = 1; street < max_streets; ++street) {
    const BucketTable& table = tables_[street - 1];
    const int board_size = street + 2;
    const auto place = table.locate(deal.board.first(board_size).set());
    for (int seat = 0; seat < seat_count; ++seat) {
      const int bucket = table.bucket(place, deal.holes[seat].set());
      bucketed.first_set[seat][street] = state_.sets.first(street, bucket);
    }
  }
  return bucketed;
}

void SampledCfr::iterate(std::int64_t count, const Execution& execution) {
  const Blocks blocks{count, iterations_a_block};
  parallel_for(blocks.count(), {.threads = execution.threads}, "", [&](std::int64_t block, int) {
    const std::int64_t first = state_.iterations + blocks.begin(block);
    const std::int64_t end = state_.iterations + blocks.end(block);
    for (std::int64_t iteration = first; iteration < end; ++iteration) {
      Pass pass{.deal = look_up(dealer_.deal(iteration)),
                .rng = Rng(seed_, stream::self_play, iteration + 1),  // number 0 seeds the dealer
                .weight = 1 + static_cast<float>(iteration) / iterations_a_unit_of_weight};
      for (int learner = 0; learner < seat_count; ++learner) {
        pass.learner = learner;
        walk(pass, BettingTree::root);
      }
    }
  });
  state_.iterations += count;
}

float SampledCfr::walk(Pass& pass, int index) const {
  const BettingTree::Node& node = state_.sets.tree[index];
  if (node.finished()) return static_cast<float>(pass.deal.payoff(node, pass.learner));
  const std::int64_t entry = pass.deal.first_entry(node);
  float* const regrets = &state_.regrets[entry];
  const PerAction<float> mix = in_proportion<float>({peek(regrets[0]), peek(regrets[1]), peek(regrets[2])}, node);

  // The other player's actions are sampled, so the walk comes here as often as that player does. Neither its average
  // strategy nor the learner's regrets need a reach to weigh them.
  if (node.seat != pass.learner) {
    const Action action = action_at(pass.rng.uniform(), mix);
    assert(node.allows(action));
    double* const sums = &state_.sums[entry];
    __builtin_prefetch(sums);  // they arrive from memory during the walk below
    const float value = walk(pass, node.child(action));
    const double weight_in_average = double{pass.weight} * pass.weight;
    for (int a = 0; a < CfrState::actions; ++a) add_to(sums[a], weight_in_average * mix[a]);
    return value;
  }

  PerAction<float> values{};
  float value = 0;
  for (const Action action : all_actions) {
    if (!node.allows(action)) continue;
    const int a = index_of(action);
    values[a] = walk(pass, node.child(action));
    value += mix[a] * values[a];
  }
  for (const Action action : all_actions) {
    const int a = index_of(action);
    if (node.allows(action)) add_to(regrets[a], pass.weight * (values[a] - value));
  }
  return value;
}

}  // namespace alphapo::inline train
