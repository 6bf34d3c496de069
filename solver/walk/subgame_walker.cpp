#include "alphapo/solver/detail/subgame_walker.h"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "alphapo/solver/walk/walk.h"

namespace alphapo::inline solver {
namespace {

/// What the largest pot is worth against the whole range. A regret is some multiple of that at most, and halves reach
/// up to 65,504, so this leaves the most room below for the regrets of rare lines.
constexpr double largest_value = 2048;

/// A thread takes at least one of the next cards.
int useful_threads(const Subgame& game, int threads) {
  return std::clamp(game.boards()[BoardTree::root].child_count, 1, threads);
}

}  // namespace

SubgameWalker::SubgameWalker(const Subgame& game, int threads) : game_(game), team_(useful_threads(game, threads)) {
  for (int worker = 0; worker < useful_threads(game, threads); ++worker) scratch_.emplace_back(game);
}

SubgameWalker::~SubgameWalker() = default;

double SubgameWalker::bytes_needed(const Subgame& game, int threads) {
  constexpr double bytes_a_thread = 256e3;  // what it touches of its stack, and of a heap of its own
  const double each = WalkScratch::bytes_needed(game) + bytes_a_thread;
  return WalkScratch::shared_bytes_needed(game) + useful_threads(game, threads) * each;
}

ByHand SubgameWalker::values(Pass pass, int seat, const Point& point, const ByHand& reach) {
  assert(pass == Pass::evaluate || pass == Pass::respond);
  return walk(pass, seat, point, reach, {});
}

ByHand SubgameWalker::update(Pass pass, int seat, const ByHand& reach, const Update& update) {
  return walk(pass, seat, {}, reach, update);
}

ByHand SubgameWalker::walk(Pass pass, int seat, const Point& point, const ByHand& reach, const Update& update) {
  const ByHand& weights = game_.weights(1 - seat);
  const double range = std::accumulate(weights.begin(), weights.end(), 0.0);
  const auto unit = static_cast<float>(largest_value / (game_.moves().largest_pot() * range));

  const std::vector<float> reach_row = game_.to_row(point, 1 - seat, reach);
  std::vector<float> values(game_.boards().width());
  walk_subgame({game_, seat, pass, unit, update}, point, reach_row.data(), values.data(), scratch_, team_);
  for (float& value : values) value /= unit;
  return game_.from_row(point, seat, values);
}

double dot(const ByHand& first, const ByHand& second) {
  return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

void scale(ByHand& reach, const ByHand& chances) {
  for (std::size_t hand = 0; hand < reach.size(); ++hand) reach[hand] *= chances[hand];
}

BySeatAndHand reach_along(const Subgame& game, BySeatAndHand reach, std::span<const MoveMade> steps) {
  for (const MoveMade& step : steps) scale(reach[game.node(step.point).seat], game.strategy(step.point)[step.move]);
  return reach;
}

Range as_range(const ByHand& weights) {
  assert(weights.size() == hole_count);
  Range range;
  std::ranges::copy(weights, range.weights.begin());
  return range;
}

ByHand reach_apart(const HandList& hands, const ByHand& reach) {
  CardSums<double> sums;
  for (int hand = 0; hand < hands.size(); ++hand) sums.add(HandSlots(hands[hand]), reach[hand]);
  // Where every hand clashes, the sums cancel only up to their rounding.
  const double noise = 1e-12 * sums.total;
  ByHand apart(hands.size());
  for (int hand = 0; hand < hands.size(); ++hand) {
    const double sum = sums.apart_from(HandSlots(hands[hand]), reach[hand]);
    apart[hand] = sum > noise ? static_cast<float>(sum) : 0;
  }
  return apart;
}

ByHand mean_values(const HandList& hands, ByHand values, const ByHand& reach, float unknown) {
  const ByHand met = reach_apart(hands, reach);
  const double least = least_unblocked_share * std::accumulate(reach.begin(), reach.end(), 0.0);
  for (int hand = 0; hand < hands.size(); ++hand) values[hand] = met[hand] > least ? values[hand] / met[hand] : unknown;
  return values;
}

}  // namespace alphapo::inline solver
