#include "alphapo/solver/walk/walk.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/solver/walk/cells.h"
#include "alphapo/solver/walk/row_steps.h"

// The lanes must have a width that is known when compiling. Each target takes long to compile, and no processor since
// 2008 needs SSSE3's.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "alphapo/solver/walk/walk.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "alphapo/solver/walk/decisions.h"
#include "alphapo/solver/walk/endings.h"

HWY_BEFORE_NAMESPACE();
namespace alphapo::inline solver::HWY_NAMESPACE::walk {

using Kind = MoveTree::Kind;
using Node = MoveTree::Node;
using Line = WalkLine;

/// The threads that share out the next card.
struct Crew {
  std::span<WalkScratch> scratch;
  Team& team;
};

/// One street's betting on one board, for all the lines that reach it. The other seat's reach goes down the tree, and
/// the walking seat's values come back up.
///
/// An ending does not give its value at once, but waits until a batch is full. A line that goes on waits until all have
/// been gathered, so that each later board is visited once. A decision is finished by the last of its children.
class StreetWalk {
 public:
  StreetWalk(const WalkTask& task, int board, WalkScratch& scratch)
      : task_(task),
        game_(task.game),
        board_index_(board),
        board_(game_.boards()[board]),
        own_(board_.seats[task.seat]),
        other_(board_.seats[1 - task.seat]),
        scratch_(scratch),
        has_halves_(game_.averages().precision() == Precision::half),
        endings_(board_, task.seat, scratch) {}

  /// Walks from one node of this board, with rows of this board.
  void start(const Line& line, const Crew& crew) {
    is_start_ = true;
    float* const row = scratch_.take_row();
    std::copy_n(line.reach, other_.width(), row);
    scratch_.visit(line.node) = {.row = row, .target = line.values};
    descend(line.node, row);
    finish_street(&crew);
  }

  /// Walks the lines that arrive from the board before, whose next card has this `chance`.
  void follow(std::span<const Line> lines, float chance) {
    share_ = chance * static_cast<float>(board_.copies);
    const std::uint16_t* const in_parent = other_.in_parent.data();
    const int width = other_.width();
    for (const Line& line : lines) {
      float* const row = scratch_.take_row();
      for (int i = 0; i < width; i += lanes) store(gather(line.reach, in_parent + i), row + i);
      scratch_.visit(line.node) = {.row = row, .target = line.values};
      descend(line.node, row);
    }
    finish_street(nullptr);
  }

 private:
  using Split = void (*)(StreetWalk&, const Node&, float* const* rows, const float* reach, bool* made);
  using BackUp = void (*)(StreetWalk&, int index);

  template <typename Cell>
  const Cell* averages() const {
    return game_.averages().cells<Cell>().data();
  }

  float* row_of(int node) { return scratch_.visit(node).row; }

  float* zeroed_row() {
    float* const row = scratch_.take_row();
    std::fill_n(row, own_.width(), 0.0F);
    return row;
  }

  void descend(int index, const float* reach) {
    const Node& node = game_.moves()[index];
    switch (node.kind) {
      case Kind::fold: return wait_in(folds_, index, reach);
      case Kind::showdown: return wait_in(showdowns_, index, reach);
      case Kind::deal: return onward_.push_back({node.child(0), reach, zeroed_row()});
      case Kind::decision: break;
    }

    const int count = node.child_count;
    scratch_.visit(index).waiting = count;
    float* rows[MoveTree::max_moves];
    for (int move = 0; move < count; ++move) {
      rows[move] = scratch_.take_row();
      scratch_.visit(node.child(move)) = {.row = rows[move]};
    }
    if (node.seat == task_.seat) {
      if (task_.pass == Pass::improve) has_halves_ ? fetch_regrets<Half>(node) : fetch_regrets<float>(node);
      for (int move = 0; move < count; ++move) descend(node.child(move), reach);
      return;
    }

    bool made[MoveTree::max_moves];
    (has_halves_ ? split_for<Half>(count) : split_for<float>(count))(*this, node, rows, reach, made);
    for (int move = 0; move < count; ++move) {
      if (made[move]) {
        descend(node.child(move), rows[move]);
      } else {
        std::fill_n(rows[move], own_.width(), 0.0F);  // against no hand at all, nothing is won or regretted
        finish(node.child(move));
      }
    }
  }

  /// They are needed on the way back up, in an order that the processor cannot foresee.
  template <typename Cell>
  void fetch_regrets(const Node& node) const {
    constexpr int cells_a_line = 64 / sizeof(Cell);
    constexpr int into_second_level = 2;
    const Cell* const cells = task_.update.regrets->cells<Cell>().data() + game_.first_cell(board_index_, node);
    const int count = node.child_count * own_.width();
    for (int i = 0; i < count; i += cells_a_line) __builtin_prefetch(cells + i, 0, into_second_level);
  }

  template <typename Cell>
  static Split split_for(int moves) {
    return moves == 2 ? &split<2, Cell> : moves == 3 ? &split<3, Cell> : &split<0, Cell>;
  }

  template <int Known, typename Cell>
  static void split(StreetWalk& walk, const Node& node, float* const* rows, const float* reach, bool* made) {
    const Decision<Known, Cell> decision(rows, node.child_count, walk.other_.width());
    const std::size_t first = walk.game_.first_cell(walk.board_index_, node);
    if (walk.task_.pass != Pass::improve) return decision.split(walk.averages<Cell>() + first, reach, made);

    const Update& update = walk.task_.update;
    float& log_weight = update.log_weights[walk.game_.decision_of(walk.board_index_, node)];
    const float keep = std::exp(log_weight - update.log_weight);
    log_weight = update.log_weight;
    const Cell* const regrets = update.regrets->cells<Cell>().data() + first;
    Cell* const sums = update.averages->cells<Cell>().data() + first;
    decision.split_and_average(regrets, reach, made, sums, keep, update.gain);
  }

  /// The node's row now holds its values.
  void finish(int index) {
    while (scratch_.visit(index).target == nullptr) {
      index = game_.moves()[index].parent;
      if (--scratch_.visit(index).waiting > 0) return;
      const int count = game_.moves()[index].child_count;
      (has_halves_ ? back_up_for<Half>(count) : back_up_for<float>(count))(*this, index);
    }
    leave(scratch_.visit(index));
  }

  template <typename Cell>
  static BackUp back_up_for(int moves) {
    return moves == 2 ? &back_up<2, Cell> : moves == 3 ? &back_up<3, Cell> : &back_up<0, Cell>;
  }

  template <int Known, typename Cell>
  static void back_up(StreetWalk& walk, int index) {
    const Node& node = walk.game_.moves()[index];
    float* rows[MoveTree::max_moves];
    for (int move = 0; move < node.child_count; ++move) rows[move] = walk.row_of(node.child(move));
    const Decision<Known, Cell> decision(rows, node.child_count, walk.own_.width());
    if (node.seat == walk.task_.seat) {
      walk.choose(decision, index, rows);
    } else {
      decision.add(walk.row_of(index));
    }
    for (int move = 0; move < node.child_count; ++move) walk.scratch_.free_row(rows[move]);
  }

  template <int Known, typename Cell>
  HWY_INLINE void choose(const Decision<Known, Cell>& decision, int index, float* const* rows) {
    for (const Subgame::Lock& lock : game_.locks_on(board_index_)) {
      if (lock.node == index) level_locked_values(lock, rows);
    }
    const std::size_t first = game_.first_cell(board_index_, game_.moves()[index]);
    const Update& update = task_.update;
    switch (task_.pass) {
      case Pass::respond: return decision.take_best(row_of(index));
      case Pass::evaluate: return decision.mix(averages<Cell>() + first, row_of(index));
      case Pass::recall:
        decision.mix(averages<Cell>() + first, row_of(index));
        decision.recall(averages<Cell>() + first, update.gain, update.regrets->cells<Cell>().data() + first);
        break;
      case Pass::improve:
        decision.regret(update.regrets->cells<Cell>().data() + first, update.positive_discount,
                        update.negative_discount, row_of(index));
    }
    for (const Subgame::Lock& lock : game_.locks_on(board_index_)) {
      if (lock.node == index) write_lock(game_, lock, *update.regrets);
    }
  }

  /// Hands the values at the start of a line back to the street before.
  void leave(const WalkScratch::Visit& visit) {
    float* const row = visit.row;
    float* const target = visit.target;
    if (is_start_) {
      std::copy_n(row, own_.count, target);
    } else {
      row[own_.count] = 0;
      const std::uint16_t* const of_parent = own_.of_parent.data();
      const std::ptrdiff_t width = std::ssize(own_.of_parent);
      const Vector share = all(share_);
      for (std::ptrdiff_t i = 0; i < width; i += lanes)
        store(hn::MulAdd(gather(row, of_parent + i), share, load(target + i)), target + i);
    }
    scratch_.free_row(row);
  }

  void wait_in(EndingBatch& batch, int index, const float* reach) {
    const Node& node = game_.moves()[index];
    const int lane = batch.count++;
    batch.nodes[lane] = index;
    batch.reach[lane] = reach;
    batch.values[lane] = row_of(index);
    batch.win[lane] = task_.unit * node.win[task_.seat];
    batch.loss[lane] = task_.unit * node.loss[task_.seat];
    if (batch.full()) settle(batch);
  }

  void settle(EndingBatch& batch) {
    if (batch.count == 0) return;
    &batch == &folds_ ? endings_.settle_folds(batch) : endings_.settle_showdowns(batch);
    for (int lane = 0; lane < batch.count; ++lane) {
      if (!own_.orbits.empty()) average_over_orbits(own_, batch.values[lane]);
      finish(batch.nodes[lane]);
    }
    batch.count = 0;
  }

  void finish_street(const Crew* crew) {
    settle(folds_);
    settle(showdowns_);
    if (onward_.empty()) return;
    if (crew != nullptr) {
      deal_in_parts(*crew);
    } else {
      deal(0, board_.child_count, onward_, scratch_);
    }
    for (const Line& line : onward_) {
      if (!own_.orbits.empty()) average_over_orbits(own_, line.values);
      const int index = game_.moves()[line.node].parent;
      scratch_.free_row(std::exchange(scratch_.visit(index).row, line.values));
      finish(index);
    }
  }

  void deal(std::int64_t begin, std::int64_t end, std::span<const Line> lines, WalkScratch& scratch) const {
    for (std::int64_t child = begin; child < end; ++child)
      StreetWalk(task_, board_.first_child + static_cast<int>(child), scratch).follow(lines, board_.chance);
  }

  /// Each part of the cards has sums of its own, which are then added in order. The parts do not depend on the threads,
  /// so the result does not either.
  void deal_in_parts(const Crew& crew) {
    constexpr int last_cards_a_part = 2;
    const bool deals_last_card = game_.boards()[board_.first_child].child_count == 0;
    const Blocks parts{board_.child_count, deals_last_card ? last_cards_a_part : 1};
    std::vector<std::vector<Line>> lines(parts.count(), onward_);
    // The sums all come from one thread's rows. Otherwise each thread would in time own enough for most of the parts.
    for (std::vector<Line>& part : lines) {
      for (Line& line : part) line.values = scratch_.take_row();
    }
    crew.team.run(parts.count(), [&](std::int64_t part, int worker) {
      for (const Line& line : lines[part]) std::fill_n(line.values, own_.width(), 0.0F);
      deal(parts.begin(part), parts.end(part), lines[part], crew.scratch[worker]);
    });

    crew.team.run(std::ssize(onward_), [&](std::int64_t line, int /*worker*/) {
      for (const std::vector<Line>& part : lines) add_row(part[line].values, own_.width(), onward_[line].values);
    });
    for (const std::vector<Line>& part : lines) {
      for (const Line& line : part) scratch_.free_row(line.values);
    }
  }

  const WalkTask& task_;
  const Subgame& game_;
  int board_index_;
  const DealtBoard& board_;
  const SeatedHands& own_;
  const SeatedHands& other_;
  WalkScratch& scratch_;
  bool has_halves_;
  Endings endings_;

  bool is_start_ = false;
  float share_ = 1;  // of this board in the values of the one before
  EndingBatch folds_;
  EndingBatch showdowns_;
  std::vector<Line> onward_;
};

}  // namespace alphapo::inline solver::HWY_NAMESPACE::walk

namespace alphapo::inline solver::HWY_NAMESPACE {

void walk_from_point(const WalkTask& task, const Point& start, const float* reach, float* values,
                     std::span<WalkScratch> scratch, Team& team) {
  walk::StreetWalk(task, start.board, scratch[0]).start({start.node, reach, values}, {scratch, team});
}

void widen_halves(const Half* cells, float* numbers, std::size_t count) {
  for (std::size_t i = 0; i < count; i += walk::lanes) walk::store(walk::load(cells + i), numbers + i);
}

void narrow_to_halves(const float* numbers, Half* cells, std::size_t count) {
  for (std::size_t i = 0; i < count; i += walk::lanes) walk::store(walk::load(numbers + i), cells + i);
}

}  // namespace alphapo::inline solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace alphapo::inline solver {

HWY_EXPORT(walk_from_point);
HWY_EXPORT(widen_halves);
HWY_EXPORT(narrow_to_halves);

void walk_subgame(const WalkTask& task, const Point& start, const float* reach, float* values,
                  std::span<WalkScratch> scratch, Team& team) {
  HWY_DYNAMIC_DISPATCH(walk_from_point)(task, start, reach, values, scratch, team);
}

void widen_cells(std::span<const Half> cells, std::span<float> numbers) {
  assert(cells.size() == numbers.size() && cells.size() % row_step == 0);
  HWY_DYNAMIC_DISPATCH(widen_halves)(cells.data(), numbers.data(), cells.size());
}

void narrow_cells(std::span<const float> numbers, std::span<Half> cells) {
  assert(cells.size() == numbers.size() && cells.size() % row_step == 0);
  HWY_DYNAMIC_DISPATCH(narrow_to_halves)(numbers.data(), cells.data(), cells.size());
}

}  // namespace alphapo::inline solver
#endif
