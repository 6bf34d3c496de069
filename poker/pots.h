#pragma once

#include <span>

#include "alphapo/poker/betting.h"

namespace alphapo {

struct Pot {
  int chips = 0;
  SeatSet contenders = 0;  ///< the seats that can win it
};

/// The chips of a hand, cut into the main pot and the side pots. It is the only place that works out who wins what.
///
/// A bet that nobody called goes back. Each pot is split by itself, and `Rules::odd_chips` says how.
class Pots {
 public:
  /// The betting must outlive it.
  explicit Pots(const Betting& betting);

  /// The main pot first.
  std::span<const Pot> pots() const { return {pots_.data(), count_}; }
  /// What a seat gets back because nobody matched it.
  int uncalled(int seat) const { return seat == top_seat_ ? uncalled_ : 0; }

  /// What each seat takes out of the pots of a finished hand. Only the values of seats at a showdown matter.
  BySeat<double> winnings(const BySeat<HandValue>& values) const {
    return winnings(values, betting_.rules().odd_chips);
  }
  BySeat<double> winnings(const BySeat<HandValue>& values, OddChips odd_chips) const;

  /// The same with what goes back, less what the seat put in. They add up to zero.
  BySeat<double> payoffs(const BySeat<HandValue>& values) const { return payoffs(values, betting_.rules().odd_chips); }
  BySeat<double> payoffs(const BySeat<HandValue>& values, OddChips odd_chips) const;

 private:
  const Betting& betting_;
  BySeat<Pot> pots_;
  std::size_t count_ = 0;
  int top_seat_ = 0;
  int uncalled_ = 0;
};

}  // namespace alphapo
