// Highway compiles this file once for each instruction set, so its guard flips with the target.
#if defined(ALPHAPO_SOLVER_ENDINGS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ALPHAPO_SOLVER_ENDINGS_H
#undef ALPHAPO_SOLVER_ENDINGS_H
#else
#define ALPHAPO_SOLVER_ENDINGS_H
#endif

#include <cassert>

#include "alphapo/solver/walk/vectors.h"
#include "alphapo/solver/walk/walk.h"

HWY_BEFORE_NAMESPACE();
namespace alphapo::inline solver::HWY_NAMESPACE::walk {

/// Folds or showdowns on one board that wait to be settled together, one in each lane.
struct EndingBatch {
  bool full() const { return count == lanes; }

  int count = 0;
  int nodes[lanes]{};
  const float* reach[lanes]{};
  float* values[lanes]{};  ///< may be the row of `reach`
  float win[lanes]{};
  float loss[lanes]{};
};

/// Settles batches on one board. Card removal makes an ending a serial sweep over the hands, so the rows are turned on
/// their side: each hand gets a vector, with a lane for each ending. That fills the lanes whatever the tree's shape.
class Endings {
 public:
  Endings(const DealtBoard& board, int seat, WalkScratch& scratch)
      : own_(board.seats[seat]),
        other_(board.seats[1 - seat]),
        reach_(scratch.lanes(0)),
        beaten_(scratch.lanes(1)),
        scratch_(scratch) {}

  HWY_NOINLINE void settle_folds(EndingBatch& batch) {
    turn_reach(batch);
    Sums sums;
    Vector total = all(0);
    const HandSlots* const slots = other_.slots.data();
    for (int i = 0; i < other_.count; ++i) sums.add(slots[i], load(reach_ + i * lanes), total);
    write_values<false>(batch, sums, total);
  }

  /// A hand wins `loss` from all that it can meet, and half the gap to `win` more from those that it beats, and again
  /// from those that it beats or ties. The sweep adds up those last two weights.
  HWY_NOINLINE void settle_showdowns(EndingBatch& batch) {
    turn_reach(batch);
    Sums sums;
    Vector total = all(0);
    const HandSlots* const own_slots = own_.slots.data();
    const HandSlots* const other_slots = other_.slots.data();
    const float* const reach = reach_;
    float* const beaten = beaten_;
    const std::uint16_t* other_end = other_.tie_ends.data();
    std::ptrdiff_t begin = 0;
    std::ptrdiff_t added = 0;
    for (const std::ptrdiff_t end : own_.tie_ends) {
      for (std::ptrdiff_t i = begin; i < end; ++i) store(sums.apart_from(own_slots[i], total), beaten + i * lanes);
      for (const std::ptrdiff_t last = *other_end++; added < last; ++added)
        sums.add(other_slots[added], load(reach + added * lanes), total);
      for (std::ptrdiff_t i = begin; i < end; ++i)
        store(hn::Add(load(beaten + i * lanes), sums.apart_from(own_slots[i], total)), beaten + i * lanes);
      begin = end;
    }
    // What earlier boards left in the padding would reach saved files, and differ with the threads.
    for (std::ptrdiff_t i = begin; i < own_.width(); ++i) store(all(0), beaten + i * lanes);
    write_values<true>(batch, sums, total);
  }

 private:
  /// `CardSums` for Highway's vectors. The total is kept apart so that it can stay in a register.
  class Sums {
   public:
    HWY_INLINE Sums() {
      for (Vector& sum : holding_) sum = all(0);
    }

    HWY_INLINE void add(HandSlots hand, Vector weight, Vector& total) {
      total = hn::Add(total, weight);
      holding_[hand.first] = hn::Add(holding_[hand.first], weight);
      holding_[hand.second] = hn::Add(holding_[hand.second], weight);
    }

    /// The weight that shares no card with `hand`, less that of the same hand if it was added, which comes off twice.
    HWY_INLINE Vector apart_from(HandSlots hand, Vector total) const {
      return hn::Sub(hn::Sub(total, holding_[hand.first]), holding_[hand.second]);
    }

   private:
    Vector holding_[HandSlots::count];
  };

  HWY_INLINE void turn_reach(EndingBatch& batch) {
    assert(batch.count > 0);
    for (int lane = batch.count; lane < lanes; ++lane) {
      batch.reach[lane] = scratch_.zeros();
      batch.values[lane] = scratch_.spare();
    }
    float* const turned = reach_;
    const std::ptrdiff_t width = other_.width();
    for (std::ptrdiff_t first = 0; first < width; first += lanes) {
      Vector square[lanes];
#pragma GCC unroll 16
      for (int lane = 0; lane < lanes; ++lane) square[lane] = load(batch.reach[lane] + first);
      transpose(square);
#pragma GCC unroll 16
      for (int i = 0; i < lanes; ++i) store(square[i], turned + (first + i) * lanes);
    }
  }

  template <bool AtShowdown>
  HWY_INLINE void write_values(const EndingBatch& batch, const Sums& sums, Vector total) {
    const Vector loss = load(batch.loss);
    const Vector half_gap = hn::Mul(all(0.5F), hn::Sub(load(batch.win), loss));
    const Vector tie = hn::Add(loss, half_gap);
    const HandSlots* const slots = own_.slots.data();
    const std::uint16_t* const twins = own_.in_other_seat.data();
    const float* const reach = reach_;
    const float* const beaten = beaten_;
    const std::ptrdiff_t width = own_.width();
    for (std::ptrdiff_t first = 0; first < width; first += lanes) {
      Vector square[lanes];
#pragma GCC unroll 16
      for (int i = 0; i < lanes; ++i) {
        const std::ptrdiff_t place = first + i;
        const Vector same_hand = load(reach + std::ptrdiff_t{twins[place]} * lanes);  // a tie, taken off once too often
        square[i] = hn::MulAdd(tie, same_hand, hn::Mul(loss, sums.apart_from(slots[place], total)));
        if constexpr (AtShowdown) square[i] = hn::MulAdd(half_gap, load(beaten + place * lanes), square[i]);
      }
      transpose(square);
#pragma GCC unroll 16
      for (int lane = 0; lane < lanes; ++lane) store(square[lane], batch.values[lane] + first);
    }
  }

  const SeatedHands& own_;
  const SeatedHands& other_;
  float* reach_;   // a vector for each of the other seat's hands
  float* beaten_;  // a vector for each of the seat's own
  WalkScratch& scratch_;
};

}  // namespace alphapo::inline solver::HWY_NAMESPACE::walk
HWY_AFTER_NAMESPACE();

#endif
