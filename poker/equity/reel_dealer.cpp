#include "alphapo/poker/equity/reel_dealer.h"

#include <algorithm>
#include <bit>

namespace alphapo::inline poker {

ReelDealer::ReelDealer(std::span<const HoleList> players, Rng& rng) : reels_(HandReel::for_players(players, rng)) {}

bool ReelDealer::is_weighted() const {
  return std::ranges::any_of(reels_, [](const HandReel& reel) { return !reel.corrections.empty(); });
}

ReelDealer::Spin ReelDealer::spin_reels(Rng& rng) const {
  Spin spin;
  std::array<const CardSet*, max_players> windows;
  for (std::size_t reel = 0; reel < reels_.size(); ++reel) {
    spin.stops[reel] = rng.below(static_cast<std::uint32_t>(reels_[reel].length));
    windows[reel] = &reels_[reel].cards[spin.stops[reel]];
  }
  spin.fits = find_fits(std::span(windows).first(reels_.size()));
  return spin;
}

double ReelDealer::chance_of_fit(Rng& rng) const {
  constexpr int pilot_spins = 256;
  double fits = 0;
  for (int trial = 0; trial < pilot_spins; ++trial) {
    const Spin spin = spin_reels(rng);
    for (std::uint64_t rest = spin.fits; rest != 0; rest &= rest - 1) {
      double weight = 1;
      for (std::size_t reel = 0; reel < reels_.size(); ++reel) {
        const std::vector<double>& corrections = reels_[reel].corrections;
        if (!corrections.empty()) weight *= corrections[spin.stops[reel] + std::countr_zero(rest)];
      }
      fits += weight;
    }
  }
  return fits / (pilot_spins * HandReel::window);
}

void ReelDealer::deal(Rng& rng, Spin& spin, DealColumns& deals) const {
  // Note the spin and the place that each deal comes from. Each spin that is noted gives at least one.
  static_assert(batch_size <= 256, "a byte must number the spins");
  std::array<std::array<std::uint32_t, max_players>, batch_size> stops;
  std::array<std::uint8_t, batch_size> spin_of;
  std::array<std::uint8_t, batch_size> place_of;
  for (int filled = 0, spins = 0; filled < batch_size; ++spins) {
    while (spin.fits == 0) spin = spin_reels(rng);
    stops[spins] = spin.stops;
    std::uint64_t rest = spin.fits;
    for (; rest != 0 && filled < batch_size; rest &= rest - 1, ++filled) {
      spin_of[filled] = static_cast<std::uint8_t>(spins);
      place_of[filled] = static_cast<std::uint8_t>(std::countr_zero(rest));
    }
    spin.fits = rest;
  }

  // Then copy the hands, a column at a time.
  deals.used = {};
  if (is_weighted()) deals.weights.fill(1);
  for (std::size_t r = 0; r < reels_.size(); ++r) {
    const HandReel& reel = reels_[r];
    std::array<std::uint32_t, batch_size> rows;
    for (int i = 0; i < batch_size; ++i) rows[i] = stops[spin_of[i]][r] + place_of[i];
    for (std::size_t member = 0; member < reel.players.size(); ++member) {
      const CardSet* const from = reel.hands[member].data();
      Column& hands = deals.hands[reel.players[member]];
      for (int i = 0; i < batch_size; ++i) hands[i] = from[rows[i]];
      for (int i = 0; i < batch_size; ++i) deals.used[i] |= hands[i];
    }
    if (reel.corrections.empty()) continue;
    for (int i = 0; i < batch_size; ++i) deals.weights[i] *= reel.corrections[rows[i]];
  }
}

}  // namespace alphapo::inline poker
