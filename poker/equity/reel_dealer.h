#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/poker/equity/deal_columns.h"
#include "alphapo/poker/equity/hand_reel.h"

namespace alphapo::inline poker {

/// Deals by spinning reels of hands independently, and dropping the places of the window at which two of them clash.
/// An attempt costs no random number and no look-up, so this stays quick when few attempts fit.
class ReelDealer {
 public:
  /// Where each reel has stopped.
  struct Spin {
    std::array<std::uint32_t, max_players> stops{};
    std::uint64_t fits = 0;  ///< the places of the window that fit, and are still to be used
  };

  ReelDealer(std::span<const HoleList> players, Rng& rng);

  /// Estimates the chance that an attempt fits.
  double chance_of_fit(Rng& rng) const;
  /// Whether `deal` sets the weights. If not, all deals weigh the same.
  bool is_weighted() const;

  /// Fills the columns with places that fit, each used once. Those left over in `spin` wait for the next call.
  void deal(Rng& rng, Spin& spin, DealColumns& deals) const;

 private:
  Spin spin_reels(Rng& rng) const;

  std::vector<HandReel> reels_;
};

}  // namespace alphapo::inline poker
