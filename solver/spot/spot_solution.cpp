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
  BySeatAndHand reach{game.weights(0), game.weights(1)};
  for (const auto& [point, move] : place.steps) scale(reach[game.node(point).seat], game.strategy(point)[move]);
  for (int hole = 0; hole < hole_count; ++hole) {
    if (all_holes[hole].cards().intersects(place.board.set())) reach[0][hole] = reach[1][hole] = 0;
  }
  return reach;
}

Range range_of(const ByHand& weights) {
  Range range;
  std::ranges::copy(weights, range.weights.begin());
  return range;
}

/// Fills in the actions and the hands.
void describe_decision(const SpotGame& spot_game, const SpotPlace& place, const Execution& execution, SpotNode& node) {
  const Subgame& game = spot_game.subgame();
  const int seat = place.betting.to_act();
  node.player = seat;
  node.actions = spot_game.actions(place);

  const BySeatAndHand reach = reach_at(game, place);
  const ByHand& others = reach[1 - seat];
  const ByHand met = reach_apart(game.hands(), others);
  const double deals = dot(reach[seat], met);
  const MoveShares strategy = game.strategy(place.point);
  const Range held = range_of(game.weights(seat)).without(place.board.set());
  const HandEquities equities = equity_by_hand(held, range_of(others), place.board.set(), {}, execution);
  const double largest_weight =
      std::ranges::max(spot_game.spot().ranges[seat].without(spot_game.spot().board.set()).weights);

  SubgameWalker walker(game, execution.thread_count());
  std::vector<ByHand> means;
  for (int move = 0; move < std::ssize(strategy); ++move) {
    const ByHand values = walker.values(Pass::evaluate, seat, game.after_move(place.point, move), others);
    means.push_back(mean_values(game.hands(), values, others, std::numeric_limits<float>::quiet_NaN()));
    node.actions[move].frequency = deals > 0 ? 0 : undefined;
  }

  for (int hole = hole_count - 1; hole >= 0; --hole) {
    if (held.weights[hole] == 0) continue;
    SpotHand hand{.cards = all_holes[hole].cards(),
                  .weight = largest_weight * reach[seat][hole],
                  .share = deals > 0 ? double{reach[seat][hole]} * met[hole] / deals : undefined,
                  .equity = equities[hole]};
    for (std::size_t move = 0; move < strategy.size(); ++move) {
      const bool folds = node.actions[move].name == "fold";
      hand.strategy.push_back(strategy[move][hole]);
      hand.action_evs.push_back(folds ? 0 : double{means[move][hole]} + place.betting.committed(seat));
      hand.ev += hand.strategy.back() * hand.action_evs.back();
      node.actions[move].frequency += hand.share * hand.strategy.back();
    }
    node.hands.push_back(std::move(hand));
  }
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
