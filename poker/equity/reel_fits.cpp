#include "alphapo/poker/equity/hand_reel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "alphapo/poker/equity/reel_fits.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace alphapo::inline poker::HWY_NAMESPACE {

std::uint64_t fits_in_vectors(const CardSet* const* windows, std::size_t reels) {
  namespace hn = hwy::HWY_NAMESPACE;
  using Word [[gnu::may_alias]] = std::uint64_t;
  const hn::CappedTag<std::uint64_t, 8> lanes;  // so that a vector's answers fit in a byte
  std::uint64_t fits = 0;
  for (std::size_t at = 0; at < HandReel::window; at += hn::Lanes(lanes)) {
    auto held = hn::Zero(lanes);
    auto held_twice = hn::Zero(lanes);
    for (std::size_t reel = 0; reel < reels; ++reel) {
      const auto cards = hn::LoadU(lanes, reinterpret_cast<const Word*>(windows[reel] + at));
      held_twice = hn::OrAnd(held_twice, held, cards);
      held = hn::Or(held, cards);
    }
    std::uint8_t answers[8];  // the room that Highway asks for
    hn::StoreMaskBits(lanes, hn::Eq(held_twice, hn::Zero(lanes)), answers);
    fits |= std::uint64_t{answers[0]} << at;
  }
  return fits;
}

}  // namespace alphapo::inline poker::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace alphapo::inline poker {

HWY_EXPORT(fits_in_vectors);

std::uint64_t find_fits(std::span<const CardSet* const> windows) {
  return HWY_DYNAMIC_DISPATCH(fits_in_vectors)(windows.data(), windows.size());
}

}  // namespace alphapo::inline poker
#endif
