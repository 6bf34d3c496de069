#include "alphapo/app/questions/spot_as_hand.h"

#include <cmath>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/games.h"

namespace alphapo::app {
namespace {

Betting start_of(const Spot& spot, double chips_a_unit) {
  Rules rules = game_rules("no-limit");
  const double scale = chips_a_unit / spot.chips_a_unit;
  const double each_paid = std::round(spot.pot * scale / seat_count);
  const double stack = each_paid + std::max(1.0, std::round(spot.stack * scale));
  if (!(each_paid >= rules.big_blind() && stack <= max_chips))
    fail("the big blind must be at most half the pot, and leave stacks of at most 2,000,000 big blinds");
  rules.stacks.assign(seat_count, static_cast<int>(stack));
  // A pot that is too small for a raise comes from antes.
  const bool was_raised = each_paid >= 2 * rules.big_blind();
  if (!was_raised) rules.ante = static_cast<int>(each_paid) - rules.big_blind();

  Betting betting(std::make_shared<const Rules>(std::move(rules)));
  betting.apply(was_raised ? Move(Action::raise, static_cast<int>(each_paid)) : Action::call);
  while (betting.rules().board_size(betting.street()) < spot.board.size()) betting.apply(Action::call);
  return betting;
}

}  // namespace

SpotAsHand::SpotAsHand(const Spot& spot, double big_blind, const std::vector<std::string>& line)
    : chips_a_unit_(game_rules("no-limit").big_blind() / big_blind), betting_(start_of(spot, chips_a_unit_)) {
  for (const std::string& word : line) {
    const bool is_card = word.size() == 2;
    if (!is_card) betting_.apply(move_for(word));
  }
}

Move SpotAsHand::move_for(const std::string& word) const {
  const std::size_t colon = word.find(':');
  if (colon == std::string::npos) return word == "fold" ? Action::fold : Action::call;
  const LegalMoves legal = betting_.legal();
  if (!legal.raise) return Action::call;
  const double total =
      betting_.street_base() + std::round(parse_number(word.substr(colon + 1)).value() * chips_a_unit_);
  return {Action::raise, static_cast<int>(std::clamp<double>(total, legal.min_raise_to, legal.max_raise_to))};
}

}  // namespace alphapo::app
