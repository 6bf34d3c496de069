#include "alphapo/solver/detail/subgame.h"

#include <cassert>

namespace alphapo::inline solver {
namespace {

BySeatAndHand without_board(BySeatAndHand weights, const HandList& hands, CardSet board) {
  for (ByHand& seat : weights) {
    assert(std::ssize(seat) == hands.size());
    for (int hand = 0; hand < hands.size(); ++hand) {
      if (hands[hand].intersects(board)) seat[hand] = 0;
    }
  }
  return weights;
}

}  // namespace

Subgame::Subgame(const Setup& setup)
    : hands_(setup.start.rules()),
      weights_(without_board(setup.weights, hands_, setup.board)),
      moves_(setup.start, setup.raises, setup.rake),
      boards_(setup.start.rules(), hands_, weights_, setup.board, static_cast<int>(moves_.levels().size()) - 1,
              setup.symmetries),
      starts_(boards_.size()),
      locks_(boards_.size()) {
  for (int board = 0; board < boards_.size(); ++board) {
    const MoveTree::Level& level = moves_.levels()[boards_[board].level];
    for (int seat = 0; seat < seat_count; ++seat) {
      starts_[board].cells[seat] = cell_count_;
      cell_count_ += static_cast<std::size_t>(level.rows[seat]) * boards_[board].seats[seat].width();
    }
    starts_[board].decision = decision_count_;
    decision_count_ += level.decisions;
  }
}

Point Subgame::after_move(const Point& point, int move) const {
  assert(node(point).kind == MoveTree::Kind::decision && move >= 0 && move < node(point).child_count);
  return {node(point).child(move), point.board, point.renaming};
}

Point Subgame::after_card(const Point& point, Card card) const {
  assert(node(point).kind == MoveTree::Kind::deal);
  return with_card({node(point).child(0), point.board, point.renaming}, card);
}

Point Subgame::with_card(const Point& point, Card card) const {
  const DealtBoard& board = boards_[point.board];
  for (const SuitRenaming& symmetry : board.symmetries) {
    const SuitRenaming renaming = point.renaming.then(symmetry);
    for (int child = board.first_child; child < board.first_child + board.child_count; ++child) {
      if (boards_[child].cards == (board.cards | renaming(card))) return {point.node, child, renaming};
    }
  }
  assert(false && "some board stands for every card that is left");
  return point;
}

std::vector<int> Subgame::real_hands(const Point& point, int seat) const {
  const SuitRenaming back = point.renaming.inverse();
  const SeatedHands& seated = boards_[point.board].seats[seat];
  std::vector<int> real(seated.count);
  for (int place = 0; place < seated.count; ++place) real[place] = hands_.index(back(hands_[seated.hands[place]]));
  return real;
}

std::vector<float> Subgame::to_row(const Point& point, int seat, const ByHand& numbers) const {
  const std::vector<int> real = real_hands(point, seat);
  std::vector<float> row(boards_[point.board].seats[seat].width());
  for (std::size_t place = 0; place < real.size(); ++place) row[place] = numbers[real[place]];
  return row;
}

ByHand Subgame::from_row(const Point& point, int seat, std::span<const float> row) const {
  const std::vector<int> real = real_hands(point, seat);
  ByHand numbers(hands_.size());
  for (std::size_t place = 0; place < real.size(); ++place) numbers[real[place]] = row[place];
  return numbers;
}

MoveShares Subgame::read(const CellTable& table, const Point& point) const {
  const MoveTree::Node& decision = node(point);
  const int count = decision.child_count;
  const std::vector<int> real = real_hands(point, decision.seat);
  const int width = boards_[point.board].seats[decision.seat].width();
  std::vector<float> cells(static_cast<std::size_t>(count) * width);
  table.read(first_cell(point.board, decision), cells);

  MoveShares numbers(count, ByHand(hands_.size()));
  for (int move = 0; move < count; ++move) {
    for (int place = 0; place < std::ssize(real); ++place)
      numbers[move][real[place]] = cells[cell_of(place, move, count)];
  }
  return numbers;
}

void Subgame::write(CellTable& table, const Point& point, const MoveShares& numbers) const {
  const MoveTree::Node& decision = node(point);
  const int count = decision.child_count;
  assert(std::ssize(numbers) == count);
  const std::vector<int> real = real_hands(point, decision.seat);
  const int width = boards_[point.board].seats[decision.seat].width();
  std::vector<float> cells(static_cast<std::size_t>(count) * width);
  for (int move = 0; move < count; ++move) {
    for (int place = 0; place < std::ssize(real); ++place)
      cells[cell_of(place, move, count)] = numbers[move][real[place]];
  }
  table.write(first_cell(point.board, decision), cells);
}

MoveShares Subgame::strategy(const Point& point) const {
  MoveShares shares = read(averages_, point);
  for (const int hand : real_hands(point, node(point).seat)) {
    float total = 0;
    for (const ByHand& move : shares) total += move[hand];
    for (ByHand& move : shares) move[hand] = total > 0 ? move[hand] / total : 1 / static_cast<float>(shares.size());
  }
  return shares;
}

void Subgame::set_strategy(const Point& point, const MoveShares& shares) { write(averages_, point, shares); }

std::size_t Subgame::cell_count(int level) const {
  for (int board = 0; board < boards_.size(); ++board) {
    if (boards_[board].level > level) return starts_[board].cells[0];
  }
  return cell_count_;
}

bool Subgame::lock(const Point& point, std::span<const CardSet> hands, std::vector<float> chances) {
  assert(std::ssize(chances) == node(point).child_count);
  ByHand named(hands_.size());
  for (const CardSet hand : hands) named[hands_.index(hand)] = 1;
  const std::vector<float> row = to_row(point, node(point).seat, named);

  std::vector<Lock>& locks = locks_[point.board];
  for (Lock& earlier : locks) {
    if (earlier.node != point.node) continue;
    std::erase_if(earlier.places, [&](int place) { return row[place] > 0; });
  }
  Lock added{.node = point.node, .board = point.board, .chances = std::move(chances)};
  for (int place = 0; place < std::ssize(row); ++place) {
    if (row[place] > 0) added.places.push_back(place);
  }
  const bool names_a_hand = !added.places.empty();
  locks.push_back(std::move(added));
  std::erase_if(locks, [](const Lock& lock) { return lock.places.empty(); });
  return names_a_hand;
}

void Subgame::make_room(Precision precision) {
  averages_ = {};  // so that two tables are never held at once
  averages_ = CellTable(cell_count_, precision);
}

double Subgame::layout_bytes() const {
  // A vector that grows holds its elements twice while it moves them, and the allocator may keep the first copy.
  constexpr double copies_while_growing = 2;
  std::size_t bytes = moves_.size() * sizeof(MoveTree::Node) + boards_.size() * (sizeof(DealtBoard) + sizeof(Start));
  for (const std::vector<Lock>& locks : locks_) {
    for (const Lock& lock : locks) bytes += sizeof(Lock) + lock.places.size() * sizeof(int);
  }
  return copies_while_growing * static_cast<double>(bytes) + boards_.row_bytes();
}

}  // namespace alphapo::inline solver
