#include "alphapo/solver/detail/translation.h"

#include <algorithm>
#include <cassert>

namespace alphapo::inline solver {
namespace {

constexpr std::size_t most_lines = 8;  // each odd size can double them

/// Keeps the likeliest, and scales their weights to add up to 1.
void thin_out(std::vector<TreeLine>& lines) {
  std::ranges::stable_sort(lines, std::greater(), &TreeLine::weight);
  if (lines.size() > most_lines) lines.resize(most_lines);
  double total = 0;
  for (const TreeLine& line : lines) total += line.weight;
  for (TreeLine& line : lines) line.weight /= total;
}

}  // namespace

double share_of_pot(const Betting& betting, Move move) {
  if (move.action != Action::raise) return 0;
  const int called = betting.staked(betting.to_act()) + betting.to_call();
  return static_cast<double>(move.to - called) / (betting.pot() + betting.to_call());
}

Neighbours neighbours_of(double size, std::span<const double> sizes) {
  assert(!sizes.empty() && std::ranges::is_sorted(sizes));
  const auto upper = static_cast<int>(std::ranges::upper_bound(sizes, size) - sizes.begin());
  if (upper == 0) return {0, 0};
  const int lower = upper - 1;
  if (upper == std::ssize(sizes)) return {lower, lower};
  const double a = sizes[lower];
  const double b = sizes[upper];
  return {lower, upper, (b - size) * (1 + a) / ((b - a) * (1 + size))};
}

Translator::Translator(const MoveTree& tree, const Rules& rules)
    : tree_(tree), sizes_(tree.size()), is_most_(tree.size()) {
  tree.for_each_node(Betting(rules), [&](int node, const Betting& betting) {
    if (tree[node].kind != MoveTree::Kind::decision) return;
    for (int place = 0; place < tree[node].child_count; ++place) {
      const int child = tree[node].child(place);
      sizes_[child] = share_of_pot(betting, tree[child].move);
      is_most_[child] = tree[child].move.to == betting.legal().max_raise_to;
    }
  });
}

int Translator::on_street(int node, const Betting& betting) const {
  const auto is_due = [&](const MoveTree::Node& at) {
    return at.kind == MoveTree::Kind::deal && at.child_count > 0 && at.level < betting.street();
  };
  while (is_due(tree_[node])) node = tree_[node].child(0);
  return node;
}

bool Translator::fits(int node, const Betting& betting) const {
  const MoveTree::Node& at = tree_[node];
  return at.kind == MoveTree::Kind::decision && at.level == betting.street() && at.seat == betting.to_act();
}

void Translator::follow(TreeLine line, const Betting& betting, Move move, std::vector<TreeLine>& onward) const {
  const MoveTree::Node& node = tree_[line.node];
  const bool is_waiting = node.kind != MoveTree::Kind::decision && node.level == betting.street();
  if (is_waiting) return onward.push_back(line);
  if (!fits(line.node, betting)) return;

  const bool offers_fold = tree_[node.child(0)].move.action == Action::fold;
  if (move.action == Action::fold) {
    if (offers_fold) onward.push_back({node.child(0), line.weight});
    return;
  }
  const int first = node.child(offers_fold ? 1 : 0);
  const int count = node.child(node.child_count) - first;
  if (count == 0) return;
  const Neighbours near = neighbours_of(share_of_pot(betting, move), std::span(sizes_).subspan(first, count));
  onward.push_back({first + near.lower, line.weight * near.chance_of_lower});
  if (near.chance_of_lower < 1) onward.push_back({first + near.upper, line.weight * (1 - near.chance_of_lower)});
}

std::vector<TreeLine> Translator::lines_of(const Betting& betting) const {
  std::vector<TreeLine> lines(1);
  std::vector<TreeLine> onward;
  // A line that is all-in has no later streets, so the others take over its weight.
  const auto arrive = [&](const Betting& state) {
    std::erase_if(lines, [&](TreeLine& line) {
      const int before = line.node;
      line.node = on_street(before, state);
      const bool has_ended = tree_[line.node].kind != MoveTree::Kind::decision;
      return has_ended && (line.node != before || tree_[line.node].level < state.street());
    });
    thin_out(lines);
  };
  for_each_move(betting, [&](const Betting& state, Move move) {
    arrive(state);
    onward.clear();
    for (const TreeLine& line : lines) follow(line, state, move, onward);
    lines.swap(onward);
  });
  arrive(betting);
  std::erase_if(lines, [&](const TreeLine& line) { return !fits(line.node, betting); });
  return lines;
}

int Translator::total_for(int node, const Betting& betting) const {
  return is_most_[node] ? betting.legal().max_raise_to : betting.raise_to_share_of_pot(sizes_[node]);
}

}  // namespace alphapo::inline solver
