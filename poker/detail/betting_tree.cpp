#include "alphapo/poker/detail/betting_tree.h"

#include <optional>

#include "alphapo/base/detail/fail.h"

namespace alphapo {

BettingTree::BettingTree(const Rules& rules) {
  rules.validate();
  add(Betting(rules));
}

int BettingTree::add(const Betting& state) {
  const int index = static_cast<int>(nodes_.size());
  Node& node = nodes_.emplace_back();
  node.street = static_cast<std::int8_t>(state.street());
  node.seat = static_cast<std::int8_t>(state.to_act());
  node.folder = static_cast<std::int8_t>(state.folder());
  node.stake = std::min(state.committed(0), state.committed(1));
  if (state.folder() >= 0) node.stake = state.committed(state.folder());
  if (!state.finished()) node.decision = decisions_[state.street()]++;
  for (const Action action : all_actions) {
    const int child = state.is_legal(action) ? add(state.after(action)) : -1;
    nodes_[index].children[index_of(action)] = child;
  }
  return index;
}

const BettingTree::Node& BettingTree::find(const Betting& betting) const {
  int node = 0;
  for (const char letter : betting.history()) {
    if (letter != '/') node = nodes_[node].children[index_of(parse_action(letter))];
    if (node < 0) fail("the betting '{}' is from another game", betting.history());
  }
  return nodes_[node];
}

std::array<double, max_streets> count_decisions(const Rules& rules) {
  // Every line that reaches a street goes on in the same ways, so one of them is walked for all.
  std::array<double, max_streets> decisions{};
  double lines = 1;
  for (std::optional<Betting> start(rules); start;) {
    const int street = start->street();
    double onward = 0;
    for (std::vector waiting{*std::exchange(start, std::nullopt)}; !waiting.empty();) {
      const Betting state = waiting.back();
      waiting.pop_back();
      if (state.street() > street) {
        start = state;
        ++onward;
      } else if (!state.finished()) {
        decisions[street] += lines;
        for (const Action action : all_actions) {
          if (state.is_legal(action)) waiting.push_back(state.after(action));
        }
      }
    }
    lines *= onward;
  }
  return decisions;
}

}  // namespace alphapo
