// Highway compiles this file once for each instruction set, so its guard flips with the target.
#if defined(ALPHAPO_SOLVER_DECISIONS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ALPHAPO_SOLVER_DECISIONS_H
#undef ALPHAPO_SOLVER_DECISIONS_H
#else
#define ALPHAPO_SOLVER_DECISIONS_H
#endif

#include <cstdint>
#include <limits>
#include <type_traits>

#include "alphapo/solver/walk/vectors.h"

HWY_BEFORE_NAMESPACE();
namespace alphapo::inline solver::HWY_NAMESPACE::walk {

/// The arithmetic of one decision, for all the hands of a row. `Known` is the number of moves, or 0 if that is known
/// only at run time. Nearly every decision has two or three, and then all their vectors stay in registers.
/// `Cell` is `Half` or `float`.
template <int Known, typename Cell>
class Decision {
 public:
  /// `rows` has one for each move.
  HWY_INLINE Decision(float* const* rows, int count, int width) : count_(count), width_(width) {
    for (int move = 0; move < moves(); ++move) rows_[move] = rows[move];
  }

  /// Splits the other seat's reach over its moves by the strategy in `cells`, and tells which moves some hand makes.
  HWY_INLINE void split(const Cell* cells, const float* reach, bool* made) const {
    split_and<false>(cells, reach, made, nullptr, 0, 0);
  }

  /// The same by regret matching. The reach of each move also joins the average, of which `keep` stays.
  HWY_INLINE void split_and_average(const Cell* regrets, const float* reach, bool* made, Cell* averages, float keep,
                                    float gain) const {
    split_and<true>(regrets, reach, made, averages, keep, gain);
  }

  /// The other seat's chances are already in its reach, so the values of its moves add up.
  HWY_INLINE void add(float* values) const {
    for (std::ptrdiff_t i = 0; i < width_; i += lanes) {
      Vector sum = load(rows_[0] + i);
      for (int move = 1; move < moves(); ++move) sum = hn::Add(sum, load(rows_[move] + i));
      store(sum, values + i);
    }
  }

  HWY_INLINE void take_best(float* values) const {
    for (std::ptrdiff_t i = 0; i < width_; i += lanes) {
      Vector best = load(rows_[0] + i);
      for (int move = 1; move < moves(); ++move) best = hn::Max(best, load(rows_[move] + i));
      store(best, values + i);
    }
  }

  /// The values when the seat plays by the strategy in `cells`.
  HWY_INLINE void mix(const Cell* cells, float* values) const {
    for (std::ptrdiff_t i = 0; i < width_; i += lanes) {
      Vector weights[most];
      for (int move = 0; move < moves(); ++move) weights[move] = load(cells + cell(i, move));
      store(mean_value(weights, i), values + i);
    }
  }

  /// Discounts the regrets, and adds what each move would have gained over the strategy that they stood for.
  ///
  /// The values that go up lie between those of that strategy and those of the new one. The decisions above then
  /// prepare for what is about to be played below them, which saves about a tenth of the iterations.
  HWY_INLINE void regret(Cell* cells, float positive_discount, float negative_discount, float* values) const {
    const Vector positive = all(positive_discount);
    const Vector negative = all(negative_discount);
    for (std::ptrdiff_t i = 0; i < width_; i += lanes) {
      Vector regrets[most];
      for (int move = 0; move < moves(); ++move) regrets[move] = load(cells + cell(i, move));
      const Vector value = mean_value(regrets, i);

      Vector new_total = all(least_total);
      Vector new_gain = all(0);
      for (int move = 0; move < moves(); ++move) {
        const Vector discount = hn::IfThenElse(hn::Gt(regrets[move], all(0)), positive, negative);
        const Vector gained = hn::Sub(load(rows_[move] + i), value);
        const Vector regret = hn::Min(hn::MulAdd(regrets[move], discount, gained), all(largest_regret));
        store(regret, cells + cell(i, move));
        const Vector weight = hn::Max(regret, all(0));
        new_total = hn::Add(new_total, weight);
        new_gain = hn::MulAdd(weight, gained, new_gain);
      }
      const Vector per_weight = hn::Mul(all(foresight), hn::ApproximateReciprocal(new_total));
      store(hn::MulAdd(new_gain, per_weight, value), values + i);
    }
  }

  /// Makes up regrets that stand for the strategy in `cells`. They add up to `firmness` times the gap between a hand's
  /// best move and its worst, so that a few iterations can shift it but not overturn it.
  HWY_INLINE void recall(const Cell* cells, float firmness, Cell* regrets) const {
    for (std::ptrdiff_t i = 0; i < width_; i += lanes) {
      Vector weights[most];
      Vector best = load(rows_[0] + i);
      Vector worst = best;
      for (int move = 0; move < moves(); ++move) {
        weights[move] = load(cells + cell(i, move));
        best = hn::Max(best, load(rows_[move] + i));
        worst = hn::Min(worst, load(rows_[move] + i));
      }
      const Vector sum = hn::Min(hn::Mul(hn::Sub(best, worst), all(firmness)), all(largest_regret));
      const Vector total = match(weights, weights);
      for (int move = 0; move < moves(); ++move)
        store(hn::Mul(hn::Div(weights[move], total), sum), regrets + cell(i, move));
    }
  }

 private:
  static constexpr int most = Known > 0 ? Known : MoveTree::max_moves;
  /// A half holds little more. A negative regret needs no limit, since its discount keeps it near one iteration's.
  static constexpr float largest_regret = std::is_same_v<Cell, Half> ? 60'000 : std::numeric_limits<float>::max();
  static constexpr float least_total = 1e-20F;  // spares a division by 0
  static constexpr float foresight = 0.5F;      // the new strategy's share in the values that go up
  /// Every hand joins the average with at least this reach, so one that never comes here still has a sensible answer.
  static constexpr float least_reach = 1e-7F;

  HWY_INLINE int moves() const { return Known > 0 ? Known : count_; }
  HWY_INLINE std::ptrdiff_t cell(std::ptrdiff_t place, int move) const {
    const std::ptrdiff_t within_step = lanes == row_step ? 0 : place & (row_step - 1);
    return (place - within_step) * moves() + std::ptrdiff_t{move} * row_step + within_step;
  }

  /// Regret matching: writes the positive part of each number, or 1 for all if none has any. Returns their total.
  HWY_INLINE Vector match(const Vector* numbers, Vector* weights) const {
    Vector total = all(0);
    for (int move = 0; move < moves(); ++move) {
      weights[move] = hn::Max(numbers[move], all(0));
      total = move == 0 ? weights[0] : hn::Add(total, weights[move]);
    }
    const auto undecided = hn::Eq(total, all(0));
    for (int move = 0; move < moves(); ++move) weights[move] = hn::IfThenElse(undecided, all(1), weights[move]);
    return hn::IfThenElse(undecided, all(static_cast<float>(moves())), total);
  }

  HWY_INLINE Vector mean_value(const Vector* numbers, std::ptrdiff_t place) const {
    Vector weights[most];
    const Vector total = match(numbers, weights);
    Vector sum = hn::Mul(weights[0], load(rows_[0] + place));
    for (int move = 1; move < moves(); ++move) sum = hn::MulAdd(weights[move], load(rows_[move] + place), sum);
    return hn::Div(sum, total);
  }

  template <bool Averages>
  HWY_INLINE void split_and(const Cell* cells, const float* reach, bool* made, Cell* averages, float keep,
                            float gain) const {
    Vector any[most];
    for (int move = 0; move < moves(); ++move) any[move] = all(0);
    for (std::ptrdiff_t i = 0; i < width_; i += lanes) {
      Vector weights[most];
      for (int move = 0; move < moves(); ++move) weights[move] = load(cells + cell(i, move));
      const Vector per_weight = hn::Div(all(1), match(weights, weights));
      const Vector arriving = load(reach + i);
      const Vector reach_per_weight = hn::Mul(arriving, per_weight);
      const Vector gain_per_weight = hn::Mul(hn::MulAdd(arriving, all(gain), all(gain * least_reach)), per_weight);
      for (int move = 0; move < moves(); ++move) {
        const Vector onward = hn::Mul(weights[move], reach_per_weight);
        store(onward, rows_[move] + i);
        any[move] = hn::Or(any[move], onward);
        if constexpr (Averages) {
          Cell* const average = averages + cell(i, move);
          store(hn::MulAdd(weights[move], gain_per_weight, hn::Mul(load(average), all(keep))), average);
        }
      }
    }
    for (int move = 0; move < moves(); ++move) made[move] = !hn::AllTrue(Floats(), hn::Eq(any[move], all(0)));
  }

  float* rows_[most];
  int count_;
  std::ptrdiff_t width_;
};

}  // namespace alphapo::inline solver::HWY_NAMESPACE::walk
HWY_AFTER_NAMESPACE();

#endif
