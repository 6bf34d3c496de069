#pragma once

#include <span>
#include <vector>

#include <hwy/aligned_allocator.h>

#include "alphapo/solver/detail/subgame.h"
#include "alphapo/solver/detail/subgame_walker.h"

namespace alphapo::inline solver {

/// What one iteration of discounted CFR changes, and by how much.
struct Update {
  CellTable* regrets = nullptr;
  float positive_discount = 1;
  float negative_discount = 1;

  CellTable* averages = nullptr;
  float gain = 0;  ///< what a reach of 1 adds to an average
  /// The logarithm of the iterations' total weight: now, and for each decision when its average last changed. A
  /// decision that no hand reaches is skipped, and catches up on its discount when one does.
  float log_weight = 0;
  float* log_weights = nullptr;
};

/// One walk over a subgame, for the values of one seat's hands against the other seat's range.
struct WalkTask {
  const Subgame& game;
  int seat;
  Pass pass;
  float unit;     ///< what a chip is worth in the values
  Update update;  ///< of `Pass::improve`
};

/// A way for the betting to reach a street, with two rows of the board before it.
struct WalkLine {
  int node;
  const float* reach;
  float* values;  ///< the street's are added to these
};

/// One thread's memory for walks.
class alignas(128) WalkScratch {
 public:
  /// A node whose value is being worked out.
  struct Visit {
    float* row = nullptr;  ///< the other seat's reach on the way down if it changed here, and the values on the way up
    float* target = nullptr;  ///< at the start of a line, the row that its values are added to
    int waiting = 0;          ///< children without a value yet
  };

  explicit WalkScratch(const Subgame& game);

  /// The most that it grows to, beside the sums of `shared_bytes_needed`.
  static double bytes_needed(const Subgame& game);
  /// What the first thread's holds on top of that, for the sums of all the threads.
  static double shared_bytes_needed(const Subgame& game);

  Visit& visit(int node) { return visits_[node]; }

  /// Rows come back in the order that keeps the caches warm: the last one freed is the next one taken.
  float* take_row() {
    if (free_rows_.empty()) add_rows();
    float* const row = free_rows_.back();
    free_rows_.pop_back();
    return row;
  }
  void free_row(float* row) { free_rows_.push_back(row); }
  /// A row that stays 0, and one that may be overwritten and is never read.
  const float* zeros() const { return zeros_; }
  float* spare() { return spare_; }

  /// Room for `row_step` numbers a hand, for each of the two seats.
  float* lanes(int seat) { return lanes_[seat].get(); }

 private:
  void add_rows();

  std::size_t stride_;
  std::vector<Visit> visits_;
  std::vector<hwy::AlignedFreeUniquePtr<float[]>> slabs_;
  std::vector<float*> free_rows_;
  float* zeros_;
  float* spare_;
  std::array<hwy::AlignedFreeUniquePtr<float[]>, seat_count> lanes_;
};

/// Walks from a point, given the other seat's `reach` there, and adds the seat's values to `values`. Both are rows of
/// the point's board. The first card to come is shared out among the threads of `team`, one for each of `scratch`.
void walk_subgame(const WalkTask& task, const Point& start, const float* reach, float* values,
                  std::span<WalkScratch> scratch, Team& team);

}  // namespace alphapo::inline solver
