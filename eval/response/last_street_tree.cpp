#include "alphapo/eval/response/last_street_tree.h"

#include <array>
#include <cassert>
#include <utility>

#include "alphapo/bot/detail/range_moves.h"
#include "alphapo/poker/detail/stand_in_hands.h"

namespace alphapo::inline eval {
namespace {

using Node = LastStreet::Node;
/// For each action, whether the tree goes on that way.
using Branches = std::array<bool, all_actions.size()>;

Node::Kind kind_of(const Betting& state, int responder) {
  if (state.showdown()) return Node::showdown;
  if (state.finished()) return Node::fold;
  return state.to_act() == responder ? Node::responder : Node::bot;
}

/// What the responder wins in each finished hand if it has the better cards. After a fold the cards do not matter.
Lanes stakes_of(std::span<const Betting> states, int responder) {
  using stand_in::better_hand;
  using stand_in::worse_hand;
  Lanes stakes;
  for (std::size_t lane = 0; lane < states.size(); ++lane) {
    const Betting& state = states[lane];
    const int stake = state.payoff(responder, better_hand, worse_hand);
    // One number stands for a showdown, so a loss must cost what a win gains, and a tie nothing.
    assert(!state.showdown() || state.payoff(responder, worse_hand, better_hand) == -stake);
    assert(!state.showdown() || state.payoff(responder, better_hand, better_hand) == 0);
    stakes.values[lane] = static_cast<float>(stake);
  }
  return stakes;
}

Branches legal_actions(const Betting& state) {
  Branches legal{};
  for (const Action action : all_actions) legal[index_of(action)] = state.is_legal(action);
  return legal;
}

/// Fills in the node's chances, and returns the actions that the bot takes with some hand in some lane.
Branches fill_chances(Node& node, std::span<const Betting> states, const RangePolicy& policy) {
  node.chances.fill(std::vector<Lanes>(policy.group_count));
  Branches taken{};
  for (std::size_t lane = 0; lane < states.size(); ++lane) {
    const std::vector<ActionMix> mixes = mixes_by_group(policy, states[lane]);
    for (const Action action : all_actions) {
      for (int group = 0; group < policy.group_count; ++group) {
        const double chance = mixes[group][action];
        node.chances[index_of(action)][group].values[lane] = static_cast<float>(chance);
        taken[index_of(action)] |= chance > 0;
      }
    }
  }
  return taken;
}

/// Appends the node for `states` and all those below it, and returns its place.
int add_subtree(std::span<const Betting> states, int responder, const RangePolicy& policy, std::vector<Node>& nodes) {
  // The lanes differ in their pots and their histories, but not in whose turn it is or in what is legal.
  const Betting& shape = states[0];
  for ([[maybe_unused]] const Betting& state : states) {
    assert(kind_of(state, responder) == kind_of(shape, responder));
    assert(legal_actions(state) == legal_actions(shape));
  }

  Node node{.kind = kind_of(shape, responder)};
  Branches branches{};
  if (node.kind == Node::responder) {
    branches = legal_actions(shape);
  } else if (node.kind == Node::bot) {
    branches = fill_chances(node, states, policy);
  } else {
    node.stake = stakes_of(states, responder);
  }
  const int index = static_cast<int>(nodes.size());
  nodes.push_back(std::move(node));

  for (const Action action : all_actions) {
    if (!branches[index_of(action)]) continue;
    std::vector<Betting> next(states.begin(), states.end());
    for (Betting& state : next) state.apply(action);
    const int child = add_subtree(next, responder, policy, nodes);
    nodes[index].children[index_of(action)] = child;
  }
  return index;
}

}  // namespace

void build_last_street(std::span<const Betting> starts, int responder, const RangePolicy& policy,
                       std::vector<Node>& nodes) {
  assert(!starts.empty() && starts.size() <= Lanes::count);
  nodes.clear();
  add_subtree(starts, responder, policy, nodes);
}

}  // namespace alphapo::inline eval
