#include "alphapo/eval/matches/scoreboard.h"

#include <cmath>

#include "alphapo/base/detail/fail.h"

namespace alphapo::inline eval {
namespace {

/// Looking costs about as much as ten trivial deals.
constexpr std::int64_t deals_between_looks = 25;

}  // namespace

double largest_swing(const Rules& rules, int sides) {
  // Only one seat of a deal can take all the others' chips, so over all the seats a player wins little more than a
  // stack.
  const int most_stacks_won = sides == rules.seats() ? 1 : rules.seats() - 1;
  return (1.0 + most_stacks_won) * rules.largest_loss();
}

Scoreboard::Scoreboard(const MatchSettings& settings, std::size_t results, int hands_a_deal, double swing)
    : until_(settings.until),
      mbb_per_chip_(settings.rules.mbb_per_chip()),
      hands_a_deal_(hands_a_deal),
      swing_(swing),
      played_(results, hands_a_deal) {
  if (until_ && until_->mbb && !(*until_->mbb > 0)) fail("a match cannot wait for an interval of {} mbb", *until_->mbb);
  if (until_ && settings.sessions > 1) fail("a match that may stop early cannot be divided into equal sessions");
  if (settings.reduction.method != Reduction::none) adjusted_.emplace(results, hands_a_deal);
}

HandObserver Scoreboard::observer(std::function<void(std::span<const LineupHand>)> on_deal) {
  HandObserver observer{std::move(on_deal)};
  observer.on_start = [this](bool learning) {
    played_.set_learning(learning);
    if (adjusted_) adjusted_->set_learning(learning);
  };
  if (until_) observer.has_enough = [this] { return has_enough(); };
  return observer;
}

void Scoreboard::add_deal(std::span<const double> chips, std::span<const double> adjusted_chips) {
  played_.add_deal(chips);
  if (adjusted_) adjusted_->add_deal(adjusted_chips);
}

Estimate Scoreboard::mbb_of(const Standings& standings, std::size_t result) const {
  const Estimate chips = standings.chips_a_hand(result);
  return (until_ ? at_any_time(chips, static_cast<double>(standings.deals()), swing_) : chips).scaled(mbb_per_chip_);
}

std::optional<Adjusted> Scoreboard::adjusted(std::size_t result, double plain_variance) const {
  if (!adjusted_) return std::nullopt;
  const double variance_a_hand = hands_a_deal_ * std::pow(adjusted_->sample(result).standard_deviation(), 2);
  const double factor = plain_variance / variance_a_hand;
  return Adjusted{mbb_of(*adjusted_, result), factor > Adjusted::largest_factor ? Adjusted::largest_factor : factor};
}

bool Scoreboard::has_enough() const {
  if (played_.deals() % deals_between_looks != 0) return false;
  const Estimate answer = mbb_of(adjusted_ ? *adjusted_ : played_, 0);
  return until_->mbb ? answer.ci95 <= *until_->mbb : answer.significant();
}

}  // namespace alphapo::inline eval
