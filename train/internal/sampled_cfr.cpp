#include <atomic>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/starting_hand.h"
#include "alphapo/train/internal/cfr.h"

namespace alphapo {
namespace {

// Two threads seldom touch one entry together, and an update lost when they do is less than the sampling noise.
template <typename T>
T peek(T& shared) {
  return std::atomic_ref(shared).load(std::memory_order_relaxed);
}

template <typename T>
void poke(T& shared, T value) {
  std::atomic_ref(shared).store(value, std::memory_order_relaxed);
}

}  // namespace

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
    bucketed.first_set[seat][0] = state_.sets.first(0, starting_hand_of(all_holes[hole_index(deal.holes[seat].set())]));
  }
  for (int street = 1; street < max_streets; ++street) {
    const BucketTable& table = tables_[street - 1];
    const auto place = table.locate(deal.board.first(street + 2).set());
    for (int seat = 0; seat < seat_count; ++seat)
      bucketed.first_set[seat][street] = state_.sets.first(street, table.bucket(place, deal.holes[seat].set()));
  }
  return bucketed;
}

void SampledCfr::iterate(std::int64_t count, const Execution& execution) {
  const Blocks blocks{count, 4096};
  parallel_for(blocks.count(), {.threads = execution.threads}, "", [&](std::int64_t block, int) {
    for (std::int64_t i = state_.iterations + blocks.begin(block); i < state_.iterations + blocks.end(block); ++i) {
      Pass pass{look_up(dealer_.deal(i)), Rng(seed_, stream::self_play, i + 1), 1 + static_cast<float>(i) / 1e6F};
      for (; pass.learner < seat_count; ++pass.learner) walk(pass, 0);
    }
  });
  state_.iterations += count;
}

/// Tries every action of the learner and one of the other player, and returns what the learner wins.
float SampledCfr::walk(Pass& pass, int index) const {
  const BettingTree::Node& node = state_.sets.tree[index];
  if (node.decision < 0) return static_cast<float>((pass.learner == 0 ? 1 : -1) * pass.deal.payoff(node));
  const std::int64_t at = 3 * (pass.deal.first_set[node.seat][node.street] + node.decision);
  float* const regrets = &state_.regrets[at];
  const std::array<float, 3> before{peek(regrets[0]), peek(regrets[1]), peek(regrets[2])};
  const std::array<float, 3> mix = in_proportion(before, node);

  if (node.seat != pass.learner) {
    const double spot = pass.rng.uniform();
    const int action = spot < mix[0] ? 0 : spot >= 1.0 - mix[2] ? 2 : 1;
    __builtin_prefetch(&state_.sums[at]);
    const float value = walk(pass, node.children[action]);
    for (int a = 0; a < 3; ++a)
      poke(state_.sums[at + a], peek(state_.sums[at + a]) + double{pass.weight} * pass.weight * mix[a]);
    return value;
  }

  std::array<float, 3> values{};
  float value = 0;
  for (int a = 0; a < 3; ++a) {
    if (node.children[a] >= 0) value += mix[a] * (values[a] = walk(pass, node.children[a]));
  }
  for (int a = 0; a < 3; ++a) {
    if (node.children[a] >= 0) poke(regrets[a], peek(regrets[a]) + pass.weight * (values[a] - value));
  }
  return value;
}

}  // namespace alphapo
