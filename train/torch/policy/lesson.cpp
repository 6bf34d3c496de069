#include "alphapo/train/torch/policy/lesson.h"

#include <cmath>
#include <numeric>

#include "alphapo/bot/detail/sized_tables.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline train {
namespace {

constexpr int off_the_tree = -1;
/// A raise counts as the tree's if their totals differ by at most this factor.
constexpr double most_size_ratio = 1.3;

/// As a factor between their totals. Moves of different kinds are endlessly far apart.
double distance_between(Move one, Move other) {
  if (one.action != other.action) return INFINITY;
  if (one.action != Action::raise) return 1;
  return static_cast<double>(std::max(one.to, other.to)) / std::min(one.to, other.to);
}

int node_of(const MoveTree& tree, const Betting& betting) {
  int node = MoveTree::root;
  for_each_move(betting, [&](const Betting& /*state*/, Move move) {
    if (node == off_the_tree) return;
    const MoveTree::Node& parent = tree[std::exchange(node, off_the_tree)];
    double nearest = most_size_ratio;
    for (int place = 0; place < parent.child_count && parent.kind == MoveTree::Kind::decision; ++place) {
      const double distance = distance_between(move, tree[parent.child(place)].move);
      if (distance > nearest) continue;
      nearest = distance;
      node = parent.child(place);
    }
  });
  return node;
}

int nearest_output(const MoveMenu& menu, Move move) {
  int nearest = MoveMenu::call;
  for (int output = 0; output < PolicyNetwork::outputs; ++output) {
    if (menu.offers(output) && distance_between(move, menu.move(output)) < distance_between(move, menu.move(nearest)))
      nearest = output;
  }
  return nearest;
}

}  // namespace

std::optional<PolicyNetwork::Outputs> lesson_of(const SizedStrategy& teacher, const Betting& betting,
                                                const MoveMenu& menu, CardSet hole) {
  const Rules& rules = betting.rules();
  const Rules& solved = teacher.rules();
  const bool is_same_table = rules.blinds == solved.blinds && rules.stacks == solved.stacks &&
                             rules.ante == solved.ante && rules.structure == solved.structure;
  if (betting.street() > 0 || !is_same_table) return std::nullopt;
  const SizedTables& tables = SizedTables::of(teacher);
  const int node = node_of(tables.tree, betting);
  if (node == off_the_tree) return std::nullopt;
  const MoveTree::Node& decision = tables.tree[node];
  if (decision.kind != MoveTree::Kind::decision || decision.seat != betting.to_act()) return std::nullopt;

  const std::span<const std::uint8_t> weights = tables.weights_at(node, starting_hand_of(all_holes[hole_index(hole)]));
  const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
  if (total == 0) return std::nullopt;
  PolicyNetwork::Outputs chances{};
  for (int place = 0; place < decision.child_count; ++place)
    chances[nearest_output(menu, tables.tree[decision.child(place)].move)] +=
        static_cast<float>(weights[place]) / total;
  return chances;
}

}  // namespace alphapo::inline train
