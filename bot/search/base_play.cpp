#include "alphapo/bot/search/base_play.h"

#include <cassert>

#include "alphapo/base/error.h"
#include "alphapo/bot/detail/range_moves.h"
#include "alphapo/bot/detail/range_tracker.h"
#include "alphapo/solver/detail/subgame_walker.h"

namespace alphapo::inline bot {
namespace {

/// Writes the base's strategy into a subgame, asking it once about each board.
class Copier {
 public:
  struct Line {
    int node;
    Betting betting;
  };

  Copier(Bot& base, Subgame& game, const Execution& execution) : base_(base), game_(game), execution_(execution) {}

  void copy_street(int board, const CardList& cards, const std::vector<Line>& lines) {
    if (execution_.stopped()) throw Interrupted();
    const RangeMoves policy(base_, lines[0].betting.street(), cards, game_.hands().all());
    std::vector<Line> onward;
    for (const Line& line : lines) copy_betting(board, policy, line, onward);

    const DealtBoard& dealt = game_.boards()[board];
    for (int next = dealt.first_child; next < dealt.first_child + dealt.child_count && !onward.empty(); ++next)
      copy_street(next, cards.with(game_.boards()[next].cards - dealt.cards), onward);
  }

 private:
  void copy_betting(int board, const RangeMoves& policy, const Line& line, std::vector<Line>& onward) {
    const MoveTree::Node& node = game_.moves()[line.node];
    if (line.betting.finished()) return;
    if (node.kind == MoveTree::Kind::deal) return onward.push_back({node.child(0), line.betting});

    const std::vector<ActionMix> mixes = policy.mixes(line.betting);
    MoveShares shares(node.child_count, ByHand(mixes.size()));
    for (int i = 0; i < node.child_count; ++i) {
      const Move move = game_.moves()[node.child(i)].move;
      for (std::size_t hand = 0; hand < mixes.size(); ++hand)
        shares[i][hand] = static_cast<float>(mixes[hand][move.action]);
      copy_betting(board, policy, {node.child(i), line.betting.after(move)}, onward);
    }
    game_.set_strategy({line.node, board}, shares);
  }

  Bot& base_;
  Subgame& game_;
  const Execution& execution_;
};

}  // namespace

BySeatAndHand base_ranges(Bot& base, const Betting& betting, const CardList& board) {
  const HandList hands(betting.rules());
  RangeTracker<float> ranges(base, seat_bit(0) | seat_bit(1), hands.all(), MoveReading::lenient);
  ranges.observe_all(betting, board);
  return {ranges.reach(0), ranges.reach(1)};
}

ByHand base_values(Bot& base, int seat, const Betting& start, const CardList& board, Subgame& game,
                   const Execution& execution) {
  assert(start.rules().structure == Structure::limit);
  game.make_room(Precision::half);
  Copier(base, game, execution).copy_street(BoardTree::root, board, {{MoveTree::root, start}});
  const ByHand& others = game.weights(1 - seat);
  SubgameWalker walker(game, execution.thread_count());
  return mean_values(game.hands(), walker.values(Pass::evaluate, seat, {}, others), others);
}

}  // namespace alphapo::inline bot
