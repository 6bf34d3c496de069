#include "alphapo/eval/internal/response_walk.h"

#include <algorithm>
#include <unordered_map>

#include "alphapo/base/error.h"
#include "alphapo/poker/detail/combinations.h"

namespace alphapo {
namespace {

CardList with_cards(CardList board, CardSet cards) {
  for (const Card card : cards) board.push_back(card);
  return board;
}

std::vector<ActionMix> ask(const RangePolicy& policy, const Betting& betting) {
  std::vector<ActionMix> mixes(policy.group_count);
  policy.act(betting, mixes);
  for (const ActionMix& mix : mixes) mix.check(betting);
  return mixes;
}

}  // namespace

/// A node of one street's betting. It has children, or a value, or a line that goes on.
struct ResponseWalk::Step {
  bool responder_acts = false;
  std::vector<Step> children;
  ByHand value;
  std::size_t onward = 0;
};

struct ResponseWalk::Runout {
  const Showdown* showdown;
  RangePolicy policy;
  float weight;
};

ResponseWalk::ResponseWalk(const Rules& rules, Bot& bot, SuitGroup symmetries, const Execution& execution)
    : rules_(rules), bot_(bot), symmetries_(std::move(symmetries)), execution_(execution) {
  for_each_combination(rules.deck(), rules.hole_cards, [&](CardSet hand) { hands_.push_back(hand); });
  Rng(0).shuffle(hands_);  // neighbours that share a card would wait for each other's additions to that card's sum
  for (const CardSet hand : hands_) slots_.emplace_back(hand);
  showdowns_.assign(card_count, Showdown(hands_));
}

std::vector<ResponseWalk::Line> ResponseWalk::roots() const {
  return {{Betting(rules_), 0, ByHand(hands_.size(), 1)}, {Betting(rules_), 1, ByHand(hands_.size(), 1)}};
}

SuitGroup ResponseWalk::symmetries_on(const CardList& board, int street) const {
  SuitGroup group = symmetries_;
  for (int earlier = 0; earlier < street; ++earlier)
    group = keeping(group, board.first(rules_.board_size(earlier)).set());
  return group;
}

ResponseWalk::Values ResponseWalk::respond(int street, const CardList& board, const std::vector<Line>& lines) {
  if (street + 1 < rules_.street_count()) {
    return respond(street, board, lines,
                   [&](const std::vector<Line>& onward) { return deal(street + 1, board, onward); });
  }
  showdowns_[0].rank(board.set());
  return respond_on_last_street(std::array{Runout{showdowns_.data(), bot_.range_policy(street, board, hands_), 1}},
                                lines);
}

ResponseWalk::Values ResponseWalk::respond(int street, const CardList& board, const std::vector<Line>& lines,
                                           const Continuation& next) {
  if (execution_.stopped()) throw Interrupted();
  const RangePolicy policy = bot_.range_policy(street, board, hands_);
  const auto clear_blocked = [&](ByHand& numbers) {
    for (std::size_t hand = 0; hand < hands_.size(); ++hand)
      numbers[hand] = hands_[hand].intersects(board.set()) ? 0 : numbers[hand];
  };
  std::vector<Step> trees;
  std::vector<Line> onward;
  for (Line line : lines) {
    clear_blocked(line.reach);
    trees.push_back(expand(line, policy, onward));
  }
  Values later = onward.empty() ? Values() : next(onward), values;
  for (const Step& tree : trees) clear_blocked(values.emplace_back(back_up(tree, later)));
  return values;
}

ResponseWalk::Step ResponseWalk::expand(const Line& line, const RangePolicy& policy, std::vector<Line>& onward) const {
  const Betting& state = line.betting;
  Step step{state.to_act() == line.responder};
  if (std::ranges::max(line.reach) == 0) return {.value = line.reach};  // the bot never comes here
  if (state.finished()) {
    CardSums<float> sums;
    for (std::size_t hand = 0; hand < hands_.size(); ++hand) sums.add(slots_[hand], line.reach[hand]);
    const auto payoff = static_cast<float>(state.payoff(line.responder));
    step.value.resize(hands_.size());
    for (std::size_t hand = 0; hand < hands_.size(); ++hand)
      step.value[hand] = payoff * sums.apart_from(slots_[hand], line.reach[hand]);
    return step;
  }
  const std::vector<ActionMix> mixes = step.responder_acts ? std::vector<ActionMix>() : ask(policy, state);
  for (const Action action : all_actions) {
    if (!state.is_legal(action)) continue;
    Line next{state.after(action), line.responder, line.reach};
    for (std::size_t hand = 0; hand < hands_.size() && !step.responder_acts; ++hand)
      next.reach[hand] *= static_cast<float>(mixes[policy.groups[hand]][action]);
    if (next.betting.street() == state.street() || std::ranges::max(next.reach) == 0) {
      step.children.push_back(expand(next, policy, onward));
    } else {
      step.children.push_back({.onward = onward.size()});
      onward.push_back(std::move(next));
    }
  }
  return step;
}

ResponseWalk::ByHand ResponseWalk::back_up(const Step& step, Values& onward) const {
  if (step.children.empty()) return step.value.empty() ? std::move(onward[step.onward]) : step.value;
  ByHand value = back_up(step.children[0], onward);
  for (const Step& child : std::span(step.children).subspan(1)) {
    const ByHand other = back_up(child, onward);
    for (std::size_t hand = 0; hand < value.size(); ++hand)
      value[hand] = step.responder_acts ? std::max(value[hand], other[hand]) : value[hand] + other[hand];
  }
  return value;
}

ResponseWalk::Values ResponseWalk::deal(int street, const CardList& board, const std::vector<Line>& lines) {
  const SuitGroup symmetries = symmetries_on(board, street);
  const std::vector<Orbit> draws =
      draws_up_to_symmetry(rules_.deck() - board.set(), rules_.streets[street].board_cards, symmetries);
  Values sums(lines.size(), ByHand(hands_.size()));
  const auto add = [&](const Values& values, int times) {
    for (std::size_t line = 0; line < lines.size(); ++line) {
      for (std::size_t hand = 0; hand < hands_.size(); ++hand)
        sums[line][hand] += static_cast<float>(times) * values[line][hand];
    }
  };
  std::vector<Runout> runouts;
  for (const Orbit& draw : draws) {
    const CardList next = with_cards(board, draw.cards);
    if (street + 1 < rules_.street_count()) {
      add(respond(street, next, lines), draw.count);
      continue;
    }
    Showdown& showdown = showdowns_[runouts.size()];
    showdown.rank(next.set());
    runouts.push_back({&showdown, bot_.range_policy(street, next, hands_), static_cast<float>(draw.count)});
    if (runouts.size() == showdowns_.size() || &draw == &draws.back())
      add(respond_on_last_street(std::exchange(runouts, {}), lines), 1);
  }
  average(street, symmetries, sums);
  return sums;
}

void ResponseWalk::average(int street, const SuitGroup& symmetries, Values& sums) const {
  std::vector<std::size_t> representative(hands_.size());
  std::vector<int> members(hands_.size());
  std::unordered_map<std::uint64_t, std::size_t> first_of_orbit;
  for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
    std::uint64_t least = hands_[hand].bits();
    for (const SuitRenaming& renaming : symmetries) least = std::min(least, renaming(hands_[hand]).bits());
    ++members[representative[hand] =
                  symmetries.size() == 1 ? hand : first_of_orbit.try_emplace(least, hand).first->second];
  }
  const int dealt = rules_.streets[street].board_cards;
  const double draws =
      choose(rules_.deck().size() - (rules_.board_size(street) - dealt) - seat_count * rules_.hole_cards, dealt);
  std::vector<double> totals;
  for (ByHand& values : sums) {
    totals.assign(hands_.size(), 0);
    for (std::size_t hand = 0; hand < hands_.size(); ++hand) totals[representative[hand]] += values[hand];
    for (std::size_t hand = 0; hand < hands_.size(); ++hand)
      values[hand] = static_cast<float>(totals[representative[hand]] / (members[representative[hand]] * draws));
  }
}

ResponseWalk::Values ResponseWalk::respond_on_last_street(std::span<const Runout> runouts,
                                                          const std::vector<Line>& lines) {
  Values values(lines.size(), ByHand(hands_.size()));
  // The lines of one responder stand together, and go through the lanes eight at a time.
  for (std::size_t first = 0, count = 0; first < lines.size(); first += count) {
    if (execution_.stopped()) throw Interrupted();
    std::vector<Betting> states;
    std::vector<Lanes> reach(hands_.size()), sums(hands_.size());
    for (count = 0; count < Lanes::count && first + count < lines.size() &&
                    lines[first + count].responder == lines[first].responder;
         ++count) {
      states.push_back(lines[first + count].betting);
      for (std::size_t hand = 0; hand < hands_.size(); ++hand)
        reach[hand].values[count] = lines[first + count].reach[hand];
    }
    for (const Runout& runout : runouts) {
      if (&runout == runouts.data() || !runout.policy.same_on_every_board) {
        last_street_.nodes.clear();
        add_last_street_node(states, lines[first].responder, runout.policy);
      }
      last_street_.respond(*runout.showdown, runout.policy.groups, reach, runout.weight, sums);
    }
    for (std::size_t lane = 0; lane < count; ++lane) {
      for (std::size_t hand = 0; hand < hands_.size(); ++hand) values[first + lane][hand] = sums[hand].values[lane];
    }
  }
  return values;
}

int ResponseWalk::add_last_street_node(std::span<const Betting> states, int responder, const RangePolicy& policy) {
  using Node = LastStreet::Node;
  const Betting& shape = states[0];
  Node node{shape.showdown()              ? Node::showdown
            : shape.finished()            ? Node::fold
            : shape.to_act() == responder ? Node::responder
                                          : Node::bot};
  std::array<bool, 3> taken{};
  if (node.kind == Node::bot) node.chances.fill(std::vector<Lanes>(policy.group_count));
  for (std::size_t lane = 0; lane < states.size(); ++lane) {
    node.stake.values[lane] = static_cast<float>(node.kind == Node::fold ? states[lane].payoff(responder)
                                                                         : states[lane].committed(responder));
    if (node.kind != Node::bot) continue;
    const std::vector<ActionMix> mixes = ask(policy, states[lane]);
    for (const Action action : all_actions) {
      for (int group = 0; group < policy.group_count; ++group) {
        node.chances[index_of(action)][group].values[lane] = static_cast<float>(mixes[group][action]);
        taken[index_of(action)] |= mixes[group][action] > 0;
      }
    }
  }
  const bool all_legal_ones = node.kind == Node::responder;
  const int index = static_cast<int>(last_street_.nodes.size());
  last_street_.nodes.push_back(std::move(node));
  for (const Action action : all_actions) {
    if (!(all_legal_ones ? shape.is_legal(action) : taken[index_of(action)])) continue;
    std::vector<Betting> next(states.begin(), states.end());
    for (Betting& state : next) state.apply(action);
    const int child = add_last_street_node(next, responder, policy);
    last_street_.nodes[index].children[index_of(action)] = child;
  }
  return index;
}

}  // namespace alphapo
