#pragma once

#include <optional>

#include "alphapo/eval/reduction.h"
#include "alphapo/eval/review.h"

namespace alphapo::inline eval {

/// One seat's result in one hand, in big blinds.
struct Outcome {
  double won = 0;
  double without_all_in_luck = 0;
  double without_card_luck = 0;
  double net = 0;  ///< after rake, fees and cash-outs
  bool is_cashed_out = false;
};

/// Takes the luck out of recorded hands, as far as their file allows.
///
/// Luck averages zero only over hands that were picked without regard to how they ended. Which cards a history gives
/// does depend on that: winners show and losers muck, a hero's cards are there when the hero loses too, and converters
/// move cards that were shown back to the deal. So a correction is sound only if it can be made in every hand of the
/// file that calls for it, and which one is sound is known only at the end.
class LuckRemover {
 public:
  explicit LuckRemover(std::uint64_t seed) : seed_(seed) {}

  /// Every hand of the file must come here, also those of players who are not reviewed.
  void take_in(const RecordedHand& hand);
  void take_in(const HistorySummary& summary);

  /// The most that the hands so far allow.
  LuckRemoved allowed() const { return allowed_; }

  /// For a hand that has been taken in. A correction that is no longer allowed is not made.
  BySeat<Outcome> outcomes_of(const RecordedHand& hand);

 private:
  BySeat<double> without_card_luck(const RecordedHand& hand, const BySeat<double>& without_all_in_luck, Rng rng);

  std::uint64_t seed_;
  std::optional<VarianceReducer> reducer_;
  std::int64_t hands_ = 0;
  LuckRemoved allowed_ = LuckRemoved::of_all_cards;
};

}  // namespace alphapo::inline eval
