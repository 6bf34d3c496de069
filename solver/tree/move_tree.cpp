#include "alphapo/solver/detail/move_tree.h"

#include <cassert>
#include <set>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::inline solver {
namespace {

MoveChooser with_fold_and_call(const RaiseChooser& raises) {
  return [&raises](const Betting& state) {
    std::vector<Move> moves;
    if (state.is_legal(Action::fold)) moves.emplace_back(Action::fold);
    moves.emplace_back(Action::call);
    if (!state.is_legal(Action::raise)) return moves;
    const std::vector<int> totals = raises(state);
    for (const int total : std::set(totals.begin(), totals.end())) moves.emplace_back(Action::raise, total);
    return moves;
  };
}

}  // namespace

class MoveTree::Builder {
 public:
  Builder(MoveTree& tree, const MoveChooser& moves, const Rake& rake, int first_street)
      : tree_(tree), moves_(moves), rake_(rake), first_street_(first_street) {}

  /// `grow` for the node at which a street begins.
  void grow_street(int node, const Betting& state, int depth) {
    const Level& level = tree_.levels_[at(node).level];
    const int deals_before = level.deals;
    grow(node, state, depth);
    tree_.most_deals_of_a_line_ = std::max(tree_.most_deals_of_a_line_, level.deals - deals_before);
  }

  /// Fills in the node for `state`, and appends all those below it.
  void grow(int node, const Betting& state, int depth) {
    if (depth > max_depth) fail("the betting can go on for more than {} moves; {}", max_depth, advice);
    const int level = at(node).level;
    ++tree_.levels_[level].nodes;
    if (state.street() > first_street_ + level) {
      at(node).kind = Kind::deal;
      ++tree_.levels_[level].deals;
      if (level + 1 < std::ssize(tree_.levels_)) grow_street(add_children(node, 1, level + 1), state, depth);
    } else if (state.finished()) {
      settle(at(node), state);
    } else {
      decide(node, state, depth);
    }
  }

 private:
  static constexpr std::string_view advice = "use fewer or larger sizes, a cap on the raises, or a smaller stack";

  Node& at(int node) { return tree_.nodes_[node]; }

  int add_children(int node, int count, int level) {
    const int first = tree_.size();
    if (first + count > max_nodes)
      fail("the betting alone has more than {} nodes, which no memory could hold for every card; {}",
           with_commas(max_nodes), advice);
    at(node).first_child = first;
    at(node).child_count = static_cast<std::uint8_t>(count);
    tree_.nodes_.resize(first + count, {.level = static_cast<std::uint8_t>(level), .parent = node});
    return first;
  }

  void decide(int node, const Betting& state, int depth) {
    const std::vector<Move> moves = moves_(state);
    const int count = static_cast<int>(moves.size());
    assert(count > 0 && count <= max_moves);
    Level& level = tree_.levels_[at(node).level];
    at(node).seat = static_cast<std::uint8_t>(state.to_act());
    at(node).decision = level.decisions++;
    at(node).first_row = level.rows[state.to_act()];
    level.rows[state.to_act()] += count;

    const int first = add_children(node, count, at(node).level);
    for (int i = 0; i < count; ++i) {
      at(first + i).move = moves[i];
      grow(first + i, state.after(moves[i]), depth + 1);
    }
  }

  void settle(Node& node, const Betting& state) {
    node.kind = state.showdown() ? Kind::showdown : Kind::fold;
    if (state.seats() != seat_count) return;
    const int matched = std::min(state.staked(0), state.staked(1));
    std::array<int, seat_count> paid{};
    for (int seat = 0; seat < seat_count; ++seat) {
      const int uncalled = state.staked(seat) - matched;
      paid[seat] = state.committed(seat) - uncalled;
    }
    const int pot = paid[0] + paid[1];
    tree_.largest_pot_ = std::max(tree_.largest_pot_, pot);
    for (int seat = 0; seat < seat_count; ++seat) {
      const auto won = static_cast<float>(pot - rake_.of(pot) - paid[seat]);
      const auto lost = static_cast<float>(-paid[seat]);
      node.win[seat] = state.is_in(seat) ? won : lost;
      node.loss[seat] = state.is_in(1 - seat) ? lost : won;
    }
  }

  MoveTree& tree_;
  const MoveChooser& moves_;
  const Rake& rake_;
  int first_street_;
};

MoveTree::MoveTree(const Betting& start, const RaiseChooser& raises, const Rake& rake)
    : MoveTree(start, with_fold_and_call(raises), start.rules().street_count() - start.street(), rake) {
  assert(start.seats() == seat_count && !start.finished());
}

MoveTree::MoveTree(const Betting& start, const MoveChooser& moves, int streets, const Rake& rake)
    : nodes_(1), levels_(streets) {
  Builder(*this, moves, rake, start.street()).grow_street(root, start, 0);
}

void MoveTree::for_each_node(const Betting& betting, const Visit& visit, int node) const {
  visit(node, betting);
  const bool is_decision = nodes_[node].kind == Kind::decision;
  for (int place = 0; place < nodes_[node].child_count; ++place) {
    const int child = nodes_[node].child(place);
    for_each_node(is_decision ? betting.after(nodes_[child].move) : betting, visit, child);
  }
}

int MoveTree::find(int node, Move move) const {
  assert(nodes_[node].kind == Kind::decision);
  for (int i = 0; i < nodes_[node].child_count; ++i) {
    if (nodes_[nodes_[node].child(i)].move == move) return i;
  }
  return -1;
}

}  // namespace alphapo::inline solver
