// Highway compiles this file once for each instruction set, so its guard flips with the target.
#if defined(ALPHAPO_SOLVER_VECTORS_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ALPHAPO_SOLVER_VECTORS_H
#undef ALPHAPO_SOLVER_VECTORS_H
#else
#define ALPHAPO_SOLVER_VECTORS_H
#endif

#include <hwy/highway.h>

#include "alphapo/solver/detail/subgame.h"

HWY_BEFORE_NAMESPACE();
namespace alphapo::inline solver::HWY_NAMESPACE::walk {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, row_step>;
using Vector = hn::Vec<Floats>;
inline constexpr int lanes = static_cast<int>(hn::MaxLanes(Floats()));

HWY_INLINE Vector all(float number) { return hn::Set(Floats(), number); }
HWY_INLINE Vector load(const float* numbers) { return hn::LoadU(Floats(), numbers); }
HWY_INLINE void store(Vector vector, float* numbers) { hn::StoreU(vector, Floats(), numbers); }

HWY_INLINE Vector load(const Half* cells) {
  const hn::Rebind<hwy::float16_t, Floats> halves;
  return hn::PromoteTo(Floats(), hn::LoadU(halves, reinterpret_cast<const hwy::float16_t*>(cells)));
}

/// Without F16C, Highway drops the bits that a half has no room for. Every cell would then shrink a little in each
/// iteration, so the numbers are first rounded to the nearest that a half can hold.
HWY_INLINE Vector rounded_for_half(Vector vector) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2 && !defined(HWY_DISABLE_F16C)
  return vector;
#else
  constexpr std::uint32_t last_kept_bit = 1U << 13;  // of a float's 23 bits of fraction, a half has 10
  const hn::RebindToUnsigned<Floats> bits;
  const auto raised = hn::Add(hn::BitCast(bits, vector), hn::Set(bits, last_kept_bit / 2));
  return hn::BitCast(Floats(), hn::And(raised, hn::Set(bits, ~(last_kept_bit - 1))));
#endif
}

HWY_INLINE void store(Vector vector, Half* cells) {
  const hn::Rebind<hwy::float16_t, Floats> halves;
  hn::StoreU(hn::DemoteTo(halves, rounded_for_half(vector)), halves, reinterpret_cast<hwy::float16_t*>(cells));
}

HWY_INLINE Vector gather(const float* row, const std::uint16_t* places) {
  const hn::Rebind<std::uint16_t, Floats> narrow;
  const hn::RebindToSigned<Floats> wide;
  return hn::GatherIndex(Floats(), row, hn::PromoteTo(wide, hn::LoadU(narrow, places)));
}

#if HWY_TARGET == HWY_AVX2
/// Swaps rows and columns. AVX2 is slow to move numbers between the halves of a vector. So this turns each quarter of
/// the square where it lies, and only then lets two of the quarters change places.
HWY_INLINE void transpose(Vector (&square)[lanes]) {
  constexpr int half = lanes / 2;
  const Floats floats;
  Vector turned[lanes];
#pragma GCC unroll 2
  for (int first = 0; first < lanes; first += half) {
    const Vector* const rows = square + first;
    const Vector low_of_even = hn::InterleaveLower(floats, rows[0], rows[2]);
    const Vector low_of_odd = hn::InterleaveLower(floats, rows[1], rows[3]);
    const Vector high_of_even = hn::InterleaveUpper(floats, rows[0], rows[2]);
    const Vector high_of_odd = hn::InterleaveUpper(floats, rows[1], rows[3]);
    turned[first] = hn::InterleaveLower(floats, low_of_even, low_of_odd);
    turned[first + 1] = hn::InterleaveUpper(floats, low_of_even, low_of_odd);
    turned[first + 2] = hn::InterleaveLower(floats, high_of_even, high_of_odd);
    turned[first + 3] = hn::InterleaveUpper(floats, high_of_even, high_of_odd);
  }
#pragma GCC unroll 4
  for (int i = 0; i < half; ++i) {
    square[i] = hn::ConcatLowerLower(floats, turned[half + i], turned[i]);
    square[half + i] = hn::ConcatUpperUpper(floats, turned[half + i], turned[i]);
  }
}
#else
/// Swaps rows and columns. Dealing the even and the odd numbers apart rotates the bits of a number's place by one, so
/// as many rounds as a lane's number has bits exchange the row's bits with the lane's.
HWY_INLINE void transpose([[maybe_unused]] Vector (&square)[lanes]) {
#if HWY_TARGET != HWY_SCALAR
  constexpr int half = lanes / 2;
#pragma GCC unroll 4
  for (int round = 1; round < lanes; round *= 2) {
    Vector dealt[lanes];
#pragma GCC unroll 8
    for (int i = 0; i < half; ++i) {
      dealt[i] = hn::ConcatEven(Floats(), square[2 * i + 1], square[2 * i]);
      dealt[half + i] = hn::ConcatOdd(Floats(), square[2 * i + 1], square[2 * i]);
    }
#pragma GCC unroll 16
    for (int i = 0; i < lanes; ++i) square[i] = dealt[i];
  }
#endif
}
#endif

}  // namespace alphapo::inline solver::HWY_NAMESPACE::walk
HWY_AFTER_NAMESPACE();

#endif
