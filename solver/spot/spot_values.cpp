#include "alphapo/solver/spot/spot_values.h"

#include <cmath>
#include <limits>

namespace alphapo::inline solver {
namespace {

void remove_blocked(BySeatAndHand& reach, CardSet board) {
  for (int hole = 0; hole < hole_count; ++hole) {
    if (all_holes[hole].cards().intersects(board)) reach[0][hole] = reach[1][hole] = 0;
  }
}

class EvTabulation {
 public:
  EvTabulation(const Subgame& game, int level, int threads)
      : table(game.cell_count(level), Precision::single), game_(game), last_level_(level), walker_(game, threads) {}

  void visit(const Point& point, const Betting& betting, const BySeatAndHand& reach) {
    const MoveTree::Node& node = game_.node(point);
    if (node.kind == MoveTree::Kind::decision) return visit_decision(point, betting, reach);
    if (node.kind != MoveTree::Kind::deal || node.level == last_level_) return;
    const DealtBoard& board = game_.boards()[point.board];
    for (int child = board.first_child; child < board.first_child + board.child_count; ++child) {
      BySeatAndHand onward = reach;
      remove_blocked(onward, game_.boards()[child].cards);
      visit({node.child(0), child}, betting, onward);
    }
  }

  CellTable table;

 private:
  void visit_decision(const Point& point, const Betting& betting, const BySeatAndHand& reach) {
    const int seat = betting.to_act();
    MoveShares evs = action_evs(game_, walker_, point, betting, reach[1 - seat]);
    for (ByHand& move : evs)
      std::ranges::replace_if(
          move, [](float ev) { return std::isnan(ev); }, no_ev);
    game_.write(table, point, evs);

    const MoveShares strategy = game_.strategy(point);
    for (int move = 0; move < std::ssize(strategy); ++move) {
      BySeatAndHand onward = reach;
      scale(onward[seat], strategy[move]);
      const Point next = game_.after_move(point, move);
      visit(next, betting.after(game_.node(next).move), onward);
    }
  }

  const Subgame& game_;
  int last_level_;
  SubgameWalker walker_;
};

}  // namespace

BySeatAndHand reach_at(const Subgame& game, const SpotPlace& place) {
  BySeatAndHand reach = reach_along(game, {game.weights(0), game.weights(1)}, place.steps);
  remove_blocked(reach, place.board.set());
  return reach;
}

MoveShares action_evs(const Subgame& game, SubgameWalker& walker, const Point& point, const Betting& betting,
                      const ByHand& others) {
  const int seat = betting.to_act();
  MoveShares evs(game.node(point).child_count, ByHand(hole_count));
  for (int move = 0; move < std::ssize(evs); ++move) {
    const Point next = game.after_move(point, move);
    if (game.node(next).move.action == Action::fold) continue;
    const ByHand values = walker.values(Pass::evaluate, seat, next, others);
    evs[move] = mean_values(game.hands(), values, others, std::numeric_limits<float>::quiet_NaN());
    // The means are over the whole hand, and the chips that are in the pot already are no longer a cost.
    for (float& ev : evs[move]) ev += static_cast<float>(betting.committed(seat));
  }
  return evs;
}

CellTable all_action_evs(const SpotGame& game, int level, const Execution& execution) {
  const Subgame& subgame = game.subgame();
  EvTabulation tabulation(subgame, level, execution.thread_count());
  tabulation.visit({}, game.follow("").betting, {subgame.weights(0), subgame.weights(1)});
  return std::move(tabulation.table);
}

}  // namespace alphapo::inline solver
