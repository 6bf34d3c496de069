#include "alphapo/solver/spot/strategy_copy.h"

namespace alphapo::inline solver {
namespace {

class StrategyCopy {
 public:
  StrategyCopy(const Subgame& from, int level, Subgame& to) : from_(from), last_level_(level), to_(to) {
    for (int index = 0; index < to.moves().size(); ++index) {
      const MoveTree::Node& node = to.moves()[index];
      if (node.kind == MoveTree::Kind::decision) decisions_[node.level][node.seat].push_back(&node);
    }
  }

  /// This board, and those that follow it. `source` has the same cards.
  void copy_board(int board, const Point& source) {
    const DealtBoard& dealt = to_.boards()[board];
    for (int seat = 0; seat < seat_count; ++seat) copy_seat(board, source, seat);
    if (dealt.level == last_level_) return;
    for (int child = dealt.first_child; child < dealt.first_child + dealt.child_count; ++child)
      copy_board(child, from_.with_card(source, *(to_.boards()[child].cards - dealt.cards).begin()));
  }

 private:
  void copy_seat(int board, const Point& source, int seat) {
    const std::vector<int> source_hands = from_.real_hands(source, seat);
    std::vector<int> place_of_hand(from_.hands().size());
    for (int place = 0; place < std::ssize(source_hands); ++place) place_of_hand[source_hands[place]] = place;

    const SeatedHands& seated = to_.boards()[board].seats[seat];
    for (const MoveTree::Node* const node : decisions_[to_.boards()[board].level][seat]) {
      const int count = node->child_count;
      old_cells_.resize(static_cast<std::size_t>(count) * seated.width());
      new_cells_.assign(old_cells_.size(), 0);
      from_.averages().read(from_.first_cell(source.board, *node), old_cells_);
      for (int place = 0; place < seated.count; ++place) {
        const int old_place = place_of_hand[seated.hands[place]];
        for (int move = 0; move < count; ++move)
          new_cells_[Subgame::cell_of(place, move, count)] = old_cells_[Subgame::cell_of(old_place, move, count)];
      }
      to_.averages().write(to_.first_cell(board, *node), new_cells_);
    }
  }

  const Subgame& from_;
  int last_level_;
  Subgame& to_;
  std::array<std::array<std::vector<const MoveTree::Node*>, seat_count>, max_streets> decisions_;  // by level and seat
  std::vector<float> old_cells_;
  std::vector<float> new_cells_;
};

}  // namespace

void copy_strategy(const Subgame& from, int level, Subgame& to) {
  StrategyCopy(from, level, to).copy_board(BoardTree::root, {});
}

}  // namespace alphapo::inline solver
