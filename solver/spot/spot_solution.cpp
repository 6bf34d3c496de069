#include <cmath>
#include <limits>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/equity.h"
#include "alphapo/poker/holding.h"
#include "alphapo/solver/spot/later_street.h"
#include "alphapo/solver/spot/spot_values.h"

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

MoveShares action_evs_at(const SpotSolution::State& state, const SpotPlace& place, const ByHand& others,
                         const Execution& execution) {
  const Subgame& game = state.game.subgame();
  if (!state.action_evs) {
    SubgameWalker walker(game, execution.thread_count());
    return action_evs(game, walker, place.point, place.betting, others);
  }
  MoveShares evs = game.read(*state.action_evs, place.point);
  for (ByHand& move : evs) std::ranges::replace(move, no_ev, static_cast<float>(undefined));
  return evs;
}

/// The hands of the seat to act, the highest first.
std::vector<SpotHand> hands_at(const SpotSolution::State& state, const SpotPlace& place, const Execution& execution) {
  const Subgame& game = state.game.subgame();
  const Spot& spot = state.game.spot();
  const int seat = place.betting.to_act();
  const BySeatAndHand reach = reach_at(game, place);
  const ByHand& own = reach[seat];
  const ByHand& others = reach[1 - seat];
  const ByHand met = reach_apart(game.hands(), others);
  const double deals = dot(own, met);

  const Range held = as_range(game.weights(seat)).without(place.board.set());
  const HandEquities equities = equity_by_hand(held, as_range(others), place.board.set(), {}, execution);
  const MoveShares strategy = game.strategy(place.point);
  const MoveShares evs = action_evs_at(state, place, others, execution);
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
      hand.ev += double{strategy[move][hole]} * evs[move][hole];
    }
    hands.push_back(std::move(hand));
  }
  return hands;
}

/// The means over the hands that `belongs` picks. They are undefined where no such hand comes this way.
template <typename Belongs>
SpotClass class_of(std::string_view name, const SpotNode& node, const Belongs& belongs) {
  SpotClass sums{.name = std::string(name), .strategy = std::vector<double>(node.actions.size())};
  double valued = 0;  // the share of the hands that have an EV
  for (const SpotHand& hand : node.hands) {
    if (!(hand.share > 0) || !belongs(hand.cards)) continue;
    sums.share += hand.share;
    for (std::size_t move = 0; move < hand.strategy.size(); ++move)
      sums.strategy[move] += hand.share * hand.strategy[move];
    if (std::isnan(hand.ev) || std::isnan(hand.equity)) continue;
    valued += hand.share;
    sums.equity += hand.share * hand.equity;
    sums.ev += hand.share * hand.ev;
  }
  for (double& chance : sums.strategy) chance /= sums.share;
  sums.equity /= valued;
  sums.ev /= valued;
  return sums;
}

void add_classes(SpotNode& node) {
  const CardSet board = node.board.set();
  for (const std::string_view name : made_hand_names)
    node.classes.push_back(
        class_of(name, node, [&](CardSet hand) { return name_of(made_hand_of(hand, board)) == name; }));
  for (int index = 0; index < std::ssize(draw_names); ++index) {
    const auto has_it = [&](CardSet hand) { return std::ranges::count(draws_of(hand, board), Draw{index}) > 0; };
    node.draws.push_back(class_of(draw_names[index], node, has_it));
  }
  const auto is_empty = [](const SpotClass& hands) { return hands.share == 0; };
  std::erase_if(node.classes, is_empty);
  std::erase_if(node.draws, is_empty);
}

SpotNode bare_node(const SpotGame& game, const SpotPlace& place) {
  SpotNode node{.kind = kind_of(game.subgame().node(place.point)),
                .line = place.line,
                .board = place.board,
                .pot = place.betting.pot(),
                .stacks = {place.betting.stack(0), place.betting.stack(1)}};
  if (node.kind == SpotNode::Kind::deal) node.cards = (CardSet::full_deck() - place.board.set()).sorted();
  if (node.kind != SpotNode::Kind::decision) return node;
  node.player = place.betting.to_act();
  node.actions = game.actions(place);
  return node;
}

void describe_decision(const SpotSolution::State& state, const SpotPlace& place, const Execution& execution,
                       SpotNode& node) {
  node.hands = hands_at(state, place, execution);
  const SpotClass range = class_of("", node, [](CardSet /*hand*/) { return true; });
  for (std::size_t move = 0; move < node.actions.size(); ++move) node.actions[move].frequency = range.strategy[move];
  node.equity = range.equity;
  node.ev = range.ev;
  add_classes(node);
}

}  // namespace

const Spot& SpotSolution::spot() const { return state_->game.spot(); }
int SpotSolution::iterations() const { return state_->iterations; }
double SpotSolution::exploitability() const { return state_->exploitability; }
std::array<double, seat_count> SpotSolution::ev() const { return state_->ev; }
std::array<double, seat_count> SpotSolution::equity() const { return state_->equity; }
int SpotSolution::kept_board_size() const { return spot().board.size() + state_->kept_level; }

SpotNode SpotSolution::at(std::string_view line, const Execution& execution) const {
  const SpotPlace place = state_->game.follow(line);
  SpotNode node = bare_node(state_->game, place);
  if (node.kind != SpotNode::Kind::decision) return node;
  if (place.board.size() > kept_board_size()) {
    const LaterPlace later = solve_later_street(*state_, place, execution);
    node = later.solution.at(later.line, execution);
    node.line = place.line;
    return node;
  }
  // It is too quick to stop, and is wanted most of all after a solve has been.
  describe_decision(*state_, place, {.threads = execution.threads}, node);
  return node;
}

SpotPlay SpotSolution::play_at(std::string_view line, const Execution& execution) const {
  const Subgame& game = state_->game.subgame();
  const SpotPlace place = state_->game.follow(line);
  SpotPlay play{bare_node(state_->game, place)};
  const bool is_decision = play.node.kind == SpotNode::Kind::decision;
  const auto is_left_out = [&](const Point& point) { return game.node(point).level > state_->kept_level; };
  if (is_decision ? is_left_out(place.point) : !place.steps.empty() && is_left_out(place.steps.back().point)) {
    const LaterPlace later = solve_later_street(*state_, place, execution);
    play = later.solution.play_at(later.line, execution);
    play.node.line = place.line;
    return play;
  }

  const BySeatAndHand reach = reach_at(game, place);
  for (int seat = 0; seat < seat_count; ++seat) {
    const double largest = std::ranges::max(spot().ranges[seat].without(spot().board.set()).weights);
    std::ranges::transform(reach[seat], play.weights[seat].weights.begin(),
                           [&](float share) { return largest * share; });
  }
  if (is_decision) play.strategy = game.strategy(place.point);
  return play;
}

std::vector<SpotRunout> SpotSolution::runouts(std::string_view line, const Execution& execution) const {
  std::vector<std::string> words = words_of_line(line);
  if (std::ranges::count(words, any_card) != 1) fail("to show every card, a line has one * where the card comes");
  const auto star = std::ranges::find(words, any_card);
  const SpotNode before = at(join({words.begin(), star}, " "), execution);
  if (before.kind != SpotNode::Kind::deal) fail("a * stands for a card, but none comes there");

  std::vector<SpotRunout> all;
  for (const Card card : std::vector(before.cards.rbegin(), before.cards.rend())) {
    if (execution.stopped()) throw Interrupted();
    *star = to_lower(to_string(card));
    if (std::ranges::count(words, *star) > 1) continue;  // it comes later
    SpotNode node = at(join(words, " "), execution);
    node.hands = {};
    if (node.kind == SpotNode::Kind::decision) all.push_back({card, std::move(node)});
  }
  return all;
}

}  // namespace alphapo
