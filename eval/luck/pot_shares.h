#pragma once

#include <map>
#include <vector>

#include "alphapo/eval/luck/imagined_deals.h"

namespace alphapo::inline eval {

/// How the betting ends if everyone checks or calls from here on.
inline Betting called_down(Betting betting) {
  while (!betting.finished()) betting.apply(Action::call);
  return betting;
}

/// The share of a pot that one seat can expect in each of some deals, if the board is dealt out.
class PotShares {
 public:
  /// Looks at up to `most_runouts` ways to finish the board. The deals must outlive it, and stay as they are.
  PotShares(const Rules& rules, const ImaginedDeals& deals, int most_runouts, Rng& rng);

  /// For each deal, when these seats contend for the pot. The seat itself must be one of them.
  const std::vector<float>& among(SeatSet contenders);

 private:
  struct BestHand {
    std::int32_t strength = 0;
    int holders = 0;
  };

  /// The strength of a seat's hands on one runout, as signed numbers because those compare faster in vectors.
  const std::int32_t* strengths(int seat, std::size_t runout) const {
    return &strengths_[seat][runout * deals_.hands[seat].size()];
  }
  /// The best hand that some seats have on one runout, where the rival holds `rival_hand`.
  BestHand best_among(SeatSet seats, std::size_t rival_hand, std::size_t runout) const;
  void fill_row(SeatSet contenders, std::size_t rival_hand, std::span<float> shares) const;

  const ImaginedDeals& deals_;
  std::size_t runouts_ = 0;
  BySeat<std::vector<std::int32_t>> strengths_;
  std::map<SeatSet, std::vector<float>> shares_;
};

}  // namespace alphapo::inline eval
