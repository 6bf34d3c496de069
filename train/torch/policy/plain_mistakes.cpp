#include "alphapo/train/torch/policy/plain_mistakes.h"

#include "alphapo/model/detail/policy_inputs.h"

namespace alphapo::inline train {
namespace {

/// At this price a bluff needs few folds, so nearly every hand must go on.
constexpr double long_odds = 0.1;
/// The bettor may hold better or worse than a random hand. So the equity against one must be off the price by this
/// factor.
constexpr double margin = 2;
/// Where many hands split the pot, a bet with the best one wins nothing.
constexpr double rarely_tied = 0.98;

}  // namespace

OutputSet plain_mistakes(const Betting& betting, const std::vector<float>& card_inputs) {
  const Rules& rules = betting.rules();
  if (!rules.is_holdem() || !rules.allows_raises()) return {};
  const double equity = card_inputs[equity_input];
  const bool is_unbeaten = card_inputs[unbeaten_input] > 0;
  const bool is_river = betting.street() + 1 == rules.street_count();
  const double price = price_to_call(betting);

  OutputSet mistakes;
  const bool is_cheap = betting.players_in() == seat_count && price <= long_odds && equity >= margin * price;
  mistakes[MoveMenu::fold] = betting.is_legal(Action::fold) && (is_unbeaten || is_cheap);
  const bool is_hopeless = is_river && !is_unbeaten && margin * equity < price;
  const bool wastes_best_hand = is_river && is_unbeaten && equity >= rarely_tied &&
                                largest_raise_in_pots(betting) > 0 && betting.after(Action::call).finished();
  mistakes[MoveMenu::call] = is_hopeless || wastes_best_hand;
  return mistakes;
}

}  // namespace alphapo::inline train
