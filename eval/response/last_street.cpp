#include "alphapo/eval/response/last_street.h"

#include <algorithm>
#include <cassert>

#include "alphapo/eval/response/scratch_rows.h"
#include "alphapo/poker/hole.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "alphapo/eval/response/last_street.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "alphapo/eval/response/last_street_endings.h"

HWY_BEFORE_NAMESPACE();
namespace alphapo::inline eval::HWY_NAMESPACE {

/// The best response on one board. The bot's reach goes down the tree, and the responder's values come back up: summed
/// over the bot's actions, and the largest over its own. All rows follow the showdown's order.
class BoardWalk {
 public:
  using Node = LastStreet::Node;

  BoardWalk(std::span<const Node> nodes, const Showdown& showdown, const std::uint16_t* groups)
      : nodes_(nodes), groups_(groups), hand_count_(showdown.size()), endings_(showdown, groups) {}

  /// Joins the values of `node` to `out`.
  template <Join How>
  void visit(const Node& node, const Lanes* reach, Lanes* out, ScratchRows scratch) const {
    switch (node.kind) {
      case Node::fold: return endings_.fold<How>(node.stake, reach, out);
      case Node::showdown: return endings_.showdown<How>(node.stake, reach, out, scratch);
      case Node::bot: return decide<How, Join::add>(node, reach, out, scratch);
      case Node::responder: return decide<How, Join::keep_larger>(node, reach, out, scratch);
    }
  }

 private:
  const Node& child(const Node& node, Action action) const {
    assert(node.has(action));
    return nodes_[node.children[index_of(action)]];
  }

  static Action boldest_action(const Node& node) {
    if (node.has(Action::raise)) return Action::raise;
    return node.has(Action::call) ? Action::call : Action::fold;
  }

  /// Whether the node has a fold, and a call that ends the hand. One sweep settles the two together.
  bool has_fold_and_showdown(const Node& node) const {
    return node.has(Action::fold) && node.has(Action::call) && child(node, Action::call).kind == Node::showdown;
  }

  /// The values of the node's actions join each other by `Among`, and the result joins `out` by `How`.
  template <Join How, Join Among>
  void decide(const Node& node, const Lanes* reach, Lanes* out, ScratchRows scratch) const {
    if (has_fold_and_showdown(node) && !node.has(Action::raise)) {
      fold_or_call<How>(node, reach, out, scratch);
    } else if constexpr (How == Join::replace || How == Among) {
      // A sum of sums, or a maximum of maxima, needs no row of its own.
      join_actions<How, Among>(node, reach, out, scratch);
    } else {
      Lanes* const own = scratch.take();
      join_actions<Join::replace, Among>(node, reach, own, scratch);
      for (int i = 0; i < hand_count_; ++i) join<How>(out[i], own[i]);
    }
  }

  /// Joins the values of the boldest action to `out` by `First`, and then those of the others by `Rest`.
  template <Join First, Join Rest>
  void join_actions(const Node& node, const Lanes* reach, Lanes* out, ScratchRows scratch) const {
    const Action boldest = boldest_action(node);
    follow<First>(node, boldest, reach, out, scratch);
    if (has_fold_and_showdown(node)) {
      assert(boldest == Action::raise && "`decide` settles a node that has only those two");
      fold_or_call<Rest>(node, reach, out, scratch);
      return;
    }
    for (const Action action : {Action::call, Action::fold}) {
      if (action != boldest && node.has(action)) follow<Rest>(node, action, reach, out, scratch);
    }
  }

  /// Visits the child that an action leads to. An action of the bot scales its reach by the chance of taking it.
  template <Join How>
  void follow(const Node& node, Action action, const Lanes* reach, Lanes* out, ScratchRows scratch) const {
    if (node.kind == Node::bot) {
      const Lanes* const chances = node.chances[index_of(action)].data();
      Lanes* const scaled = scratch.take();
      scale(reach, chances, scaled);
      reach = scaled;
    }
    visit<How>(child(node, action), reach, out, scratch);
  }

  void scale(const Lanes* HWY_RESTRICT reach, const Lanes* chances, Lanes* HWY_RESTRICT scaled) const {
    for (int i = 0; i < hand_count_; ++i) scaled[i] = reach[i] * chances[groups_[i]];
  }

  template <Join How>
  void fold_or_call(const Node& node, const Lanes* reach, Lanes* out, ScratchRows scratch) const {
    const Stakes stakes{.fold = child(node, Action::fold).stake, .showdown = child(node, Action::call).stake};
    if (node.kind == Node::responder) {
      endings_.responder_folds_or_calls<How>(stakes, reach, out, scratch);
    } else {
      const Lanes* const folds = node.chances[index_of(Action::fold)].data();
      const Lanes* const calls = node.chances[index_of(Action::call)].data();
      endings_.bot_folds_or_calls<How>(stakes, folds, calls, reach, out, scratch);
    }
  }

  std::span<const Node> nodes_;
  const std::uint16_t* groups_;
  int hand_count_;
  Endings endings_;
};

/// Puts the hands in the showdown's order once, so that every pass of the walk reads its rows from end to end.
void respond_on_board(LastStreet& street, const Showdown& showdown, const std::uint16_t* groups, const Lanes* reach,
                      float weight, Lanes* values) {
  const int size = showdown.size();
  assert(size <= hole_count);
  ScratchRows scratch(street.scratch, size);
  std::uint16_t ordered_groups[hole_count];
  Lanes* const ordered_reach = scratch.take();
  for (int i = 0; i < size; ++i) {
    ordered_groups[i] = groups[showdown.candidate(i)];
    ordered_reach[i] = reach[showdown.candidate(i)];
  }

  Lanes* const ordered_values = scratch.take();
  const BoardWalk walk(street.nodes, showdown, ordered_groups);
  walk.visit<Join::replace>(street.nodes[0], ordered_reach, ordered_values, scratch);
  for (int i = 0; i < size; ++i) values[showdown.candidate(i)] += ordered_values[i] * weight;
}

}  // namespace alphapo::inline eval::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace alphapo::inline eval {

HWY_EXPORT(respond_on_board);

std::size_t LastStreet::scratch_rows(std::size_t node_count) {
  constexpr std::size_t for_the_root = 2;   // its reach and its values
  constexpr std::size_t for_each_node = 2;  // a decision's values and a child's reach, or the two rows of a sweep
  return for_the_root + for_each_node * node_count;
}

void LastStreet::respond(const Showdown& showdown, std::span<const std::uint16_t> groups, std::span<const Lanes> reach,
                         float weight, std::span<Lanes> values) {
  assert(!nodes.empty());
  assert(groups.size() == reach.size() && values.size() == reach.size());
  scratch.resize(std::max(scratch.size(), scratch_rows(nodes.size()) * reach.size()));
  HWY_DYNAMIC_DISPATCH(respond_on_board)(*this, showdown, groups.data(), reach.data(), weight, values.data());
}

}  // namespace alphapo::inline eval
#endif
