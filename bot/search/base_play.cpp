#include "alphapo/bot/search/base_play.h"

#include "alphapo/base/error.h"
#include "alphapo/bot/detail/range_moves.h"
#include "alphapo/bot/detail/range_tracker.h"
#include "alphapo/solver/detail/subgame_walker.h"
#include "alphapo/solver/detail/translation.h"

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

    game_.set_strategy({line.node, board}, shares_at(line, policy));
    for (int i = 0; i < node.child_count; ++i)
      copy_betting(board, policy, {node.child(i), line.betting.after(game_.moves()[node.child(i)].move)}, onward);
  }

  MoveShares shares_at(const Line& line, const RangeMoves& policy) const {
    const MoveTree::Node& node = game_.moves()[line.node];
    const int call = game_.moves().find(line.node, Action::call);
    // A raise counts as a call only where the tree has none.
    const int first_raise = std::min(call + 1, node.child_count - 1);
    std::vector<double> sizes;
    for (int i = first_raise; i < node.child_count; ++i)
      sizes.push_back(share_of_pot(line.betting, game_.moves()[node.child(i)].move));

    MoveShares shares(node.child_count, ByHand(game_.hands().size()));
    const auto add = [&](int place, double part, const std::vector<double>& chances) {
      for (std::size_t hand = 0; hand < chances.size(); ++hand)
        shares[place][hand] += static_cast<float>(part * chances[hand]);
    };
    for (const MoveChances& made : policy.moves(line.betting)) {
      if (made.move.action != Action::raise) {
        add(game_.moves().find(line.node, made.move), 1, made.by_hand);
        continue;
      }
      const Neighbours near = neighbours_of(share_of_pot(line.betting, made.move), sizes);
      add(first_raise + near.lower, near.chance_of_lower, made.by_hand);
      add(first_raise + near.upper, 1 - near.chance_of_lower, made.by_hand);
    }
    return shares;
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
  game.make_room(Precision::half);
  Copier(base, game, execution).copy_street(BoardTree::root, board, {{MoveTree::root, start}});
  const ByHand& others = game.weights(1 - seat);
  SubgameWalker walker(game, execution.thread_count());
  return mean_values(game.hands(), walker.values(Pass::evaluate, seat, {}, others), others);
}

}  // namespace alphapo::inline bot
