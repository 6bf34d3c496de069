#include <cmath>
#include <limits>

#include "alphapo/poker/equity.h"
#include "alphapo/solver/detail/subgame_walker.h"
#include "alphapo/solver/spot/spot_game.h"

namespace alphapo {
namespace {

constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

SpotNode::Kind kind_of(const MoveTree::Node& node) {
  switch (node.kind) {
    case MoveTree::Kind::decision: return SpotNode::Kind::decision;
    case MoveTree::Kind::deal: return SpotNode::Kind::deal;
    case MoveTree::Kind::fold: return SpotNode::Kind::fold;
    case MoveTree::Kind::showdown: break;
  }
  return SpotNode::Kind::showdown;
}

BySeatAndHand reach_at(const Subgame& game, const SpotPlace& place) {
  BySeatAndHand reach = reach_along(game, {game.weights(0), game.weights(1)}, place.steps);
  for (int hole = 0; hole < hole_count; ++hole) {
    if (all_holes[hole].cards().intersects(place.board.set())) reach[0][hole] = reach[1][hole] = 0;
  }
  return reach;
}

/// By action, then by hand: what it wins from here on against the other seat's reach. A fold is worth 0.
std::vector<std::vector<double>> action_evs(const Subgame& game, const SpotPlace& place, const ByHand& others,
                                            const Execution& execution) {
  const int seat = place.betting.to_act();
  SubgameWalker walker(game, execution.thread_count());
  std::vector evs(game.node(place.point).child_count, std::vector<double>(hole_count));
  for (int move = 0; move < std::ssize(evs); ++move) {
    const Point next = game.after_move(place.point, move);
    if (game.node(next).move.action == Action::fold) continue;
    const ByHand values = walker.values(Pass::evaluate, seat, next, others);
    const ByHand means = mean_values(game.hands(), values, others, std::numeric_limits<float>::quiet_NaN());
    // The means are over the whole hand, and the chips that are in the pot already are no longer a cost.
    for (int hole = 0; hole < hole_count; ++hole) evs[move][hole] = double{means[hole]} + place.betting.committed(seat);
  }
  return evs;
}

/// The hands of the seat to act, the highest first.
std::vector<SpotHand> hands_at(const SpotGame& spot_game, const SpotPlace& place, const Execution& execution) {
  const Subgame& game = spot_game.subgame();
  const Spot& spot = spot_game.spot();
  const int seat = place.betting.to_act();
  const BySeatAndHand reach = reach_at(game, place);
  const ByHand& own = reach[seat];
  const ByHand& others = reach[1 - seat];
  const ByHand met = reach_apart(game.hands(), others);
  const double deals = dot(own, met);

  const Range held = as_range(game.weights(seat)).without(place.board.set());
  const HandEquities equities = equity_by_hand(held, as_range(others), place.board.set(), {}, execution);
  const MoveShares strategy = game.strategy(place.point);
  const std::vector<std::vector<double>> evs = action_evs(game, place, others, execution);
  // The game's weights were scaled to a largest of 1.
  const double largest_weight = std::ranges::max(spot.ranges[seat].without(spot.board.set()).weights);

  std::vector<SpotHand> hands;
  for (int hole = hole_count - 1; hole >= 0; --hole) {
    if (held.weights[hole] == 0) continue;
    SpotHand hand{.cards = all_holes[hole].cards(),
                  .weight = largest_weight * own[hole],
                  .share = deals > 0 ? double{own[hole]} * met[hole] / deals : undefined,
                  .equity = equities[hole]};
    for (std::size_t move = 0; move < strategy.size(); ++move) {
      hand.strategy.push_back(strategy[move][hole]);
      hand.action_evs.push_back(evs[move][hole]);
      hand.ev += strategy[move][hole] * evs[move][hole];
    }
    hands.push_back(std::move(hand));
  }
  return hands;
}

/// How often the whole range takes the action at this place. It is undefined where no deal comes this way.
double frequency_of(const std::vector<SpotHand>& hands, std::size_t move) {
  if (hands.empty()) return undefined;
  double frequency = 0;
  for (const SpotHand& hand : hands) frequency += hand.share * hand.strategy[move];
  return frequency;
}

void describe_decision(const SpotGame& game, const SpotPlace& place, const Execution& execution, SpotNode& node) {
  node.player = place.betting.to_act();
  node.hands = hands_at(game, place, execution);
  node.actions = game.actions(place);
  for (std::size_t move = 0; move < node.actions.size(); ++move)
    node.actions[move].frequency = frequency_of(node.hands, move);
}

}  // namespace

const Spot& SpotSolution::spot() const { return state_->game.spot(); }
int SpotSolution::iterations() const { return state_->iterations; }
double SpotSolution::exploitability() const { return state_->exploitability; }
std::array<double, seat_count> SpotSolution::ev() const { return state_->ev; }
std::array<double, seat_count> SpotSolution::equity() const { return state_->equity; }

SpotNode SpotSolution::at(std::string_view line, const Execution& execution) const {
  const SpotPlace place = state_->game.follow(line);
  SpotNode node{.kind = kind_of(state_->game.subgame().node(place.point)),
                .line = place.line,
                .board = place.board,
                .pot = place.betting.pot(),
                .stacks = {place.betting.stack(0), place.betting.stack(1)}};
  // It is too quick to stop, and is wanted most of all after a solve has been.
  if (node.kind == SpotNode::Kind::decision)
    describe_decision(state_->game, place, {.threads = execution.threads}, node);
  if (node.kind == SpotNode::Kind::deal) node.cards = (CardSet::full_deck() - place.board.set()).sorted();
  return node;
}

}  // namespace alphapo
