#include "alphapo/poker/detail/betting_tree.h"

#include <optional>
#include <utility>

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/detail/stand_in_hands.h"

namespace alphapo::inline poker {
namespace {

/// What seat 0 wins in a finished hand with worse, equal and better cards.
std::array<int, 3> payoffs_of(const Betting& state) {
  using stand_in::better_hand;
  using stand_in::worse_hand;
  return {state.payoff(0, worse_hand, better_hand), state.payoff(0, better_hand, better_hand),
          state.payoff(0, better_hand, worse_hand)};
}

/// The betting of one street, after one line into it.
struct StreetCount {
  int decisions = 0;
  int onward_lines = 0;
  std::optional<Betting> next_start;  ///< any one of those lines
};

StreetCount count_street(const Betting& start) {
  StreetCount count;
  std::vector<Betting> waiting{start};
  while (!waiting.empty()) {
    const Betting state = std::move(waiting.back());
    waiting.pop_back();
    if (state.street() > start.street()) {
      ++count.onward_lines;
      count.next_start = state;
    } else if (!state.finished()) {
      ++count.decisions;
      for (const Action action : all_actions) {
        if (state.is_legal(action)) waiting.push_back(state.after(action));
      }
    }
  }
  return count;
}

}  // namespace

BettingTree::BettingTree(const Rules& rules) {
  rules.validate();
  add(Betting(rules));
}

int BettingTree::add(const Betting& state) {
  const int index = static_cast<int>(nodes_.size());
  Node& node = nodes_.emplace_back();
  node.street = static_cast<std::int8_t>(state.street());
  node.seat = static_cast<std::int8_t>(state.to_act());
  if (state.finished()) {
    node.payoffs = payoffs_of(state);
    return index;
  }
  node.decision = decisions_[state.street()];
  ++decisions_[state.street()];
  for (const Action action : all_actions) {
    if (!state.is_legal(action)) continue;
    const int child = add(state.after(action));  // this moves the nodes, so `node` must not be used again
    nodes_[index].children[index_of(action)] = child;
  }
  return index;
}

const BettingTree::Node& BettingTree::find(const Betting& betting) const {
  int node = root;
  for (const char letter : betting.history()) {
    if (letter == '/') continue;
    node = nodes_[node].child(parse_action(letter));
    if (node == Node::none) fail("the betting '{}' is from another game", betting.history());
  }
  return nodes_[node];
}

std::array<double, max_streets> count_decisions(const Rules& rules) {
  // Every line that reaches a street goes on in the same ways, so one of them is walked for all.
  std::array<double, max_streets> decisions{};
  double lines = 1;
  std::optional<Betting> start(rules);
  while (start) {
    const StreetCount count = count_street(*start);
    decisions[start->street()] = lines * count.decisions;
    lines *= count.onward_lines;
    start = count.next_start;
  }
  return decisions;
}

}  // namespace alphapo::inline poker
