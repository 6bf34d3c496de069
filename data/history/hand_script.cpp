#include "alphapo/data/history/hand_script.h"

#include <algorithm>
#include <cmath>

#include "alphapo/base/detail/fail.h"
#include "alphapo/data/history/history_formats.h"
#include "alphapo/poker/games.h"

namespace alphapo::inline data {
namespace {

constexpr double cent = 0.01;

bool has_decimals(double amount) { return amount != std::floor(amount); }

/// Trimming matters only to a player who is short of the ante.
void post_antes(Rules& rules, const HandScript& script, double chip) {
  std::vector<int> antes;
  antes.reserve(script.seats.size());
  for (const ScriptSeat& seat : script.seats) antes.push_back(to_chips(seat.ante, chip));
  const auto [least, most] = std::ranges::minmax(antes);
  if (least == most && (script.terms.trims_antes || std::ranges::min(rules.stacks) >= most)) {
    rules.ante = most;
  } else {
    rules.antes = antes;
  }
}

void post_blinds(Rules& rules, const HandScript& script, double chip) {
  std::vector<int> positional(script.seats.size());
  for (std::size_t seat = 0; seat < positional.size(); ++seat) {
    rules.blinds[seat] = to_chips(script.seats[seat].blind, chip);
    positional[seat] = script.seats[seat].is_newcomer ? 0 : rules.blinds[seat];
  }
  rules.streets[0].first_seat = phh_first_seat(positional);
}

/// Whether the stacks are those that we write for a game in which nobody can run out.
bool has_stand_in_stacks(Rules rules) {
  const std::vector<int> stacks = std::exchange(rules.stacks, {});
  if (rules.largest_loss() >= max_chips / 2) return false;
  return std::ranges::count(stacks, phh_endless_stack(rules)) == rules.seats();
}

}  // namespace

double chip_of(const HandScript& script) {
  bool decimals = script.terms.has_cents || has_decimals(script.terms.house_money) ||
                  has_decimals(script.terms.small_bet) || has_decimals(script.terms.big_bet);
  for (const ScriptSeat& seat : script.seats)
    decimals = decimals || has_decimals(seat.stack) || has_decimals(seat.ante) || has_decimals(seat.blind);
  decimals = decimals || std::ranges::any_of(script.steps, has_decimals, &ScriptStep::amount);
  return decimals ? cent : 1;
}

int to_chips(double amount, double chip) {
  constexpr double rounding = 1e-6;
  const double count = amount / chip;
  if (!(count >= 0)) fail("the amount {} is below 0", amount);
  if (count > max_chips || std::abs(count - std::round(count)) > rounding)
    fail("the amount {} is too large, or finer than a hundredth", amount);
  return static_cast<int>(std::lround(count));
}

Rules rules_of(const HandScript& script, double chip) {
  const TableTerms& terms = script.terms;
  if (terms.game) return *terms.game;
  constexpr std::array<std::string_view, 3> games{"limit", "pot-limit", "no-limit"};  // in the order of `Structure`
  const auto seats = static_cast<int>(script.seats.size());
  Rules rules = game_rules(games[static_cast<int>(terms.structure)], seats);
  rules.house_chips = to_chips(terms.house_money, chip);
  rules.house = terms.house;
  rules.stacks.clear();
  for (const ScriptSeat& seat : script.seats)
    rules.stacks.push_back(seat.stack / chip > max_chips ? max_chips : to_chips(seat.stack, chip));
  post_antes(rules, script, chip);
  post_blinds(rules, script, chip);
  for (int street = 0; street < max_streets; ++street) {
    rules.streets[street].bet_size = to_chips(street < 2 ? terms.small_bet : terms.big_bet, chip);
    rules.streets[street].max_raises = terms.max_raises.empty() ? Street::no_cap : terms.max_raises.at(street);
  }
  rules.validate();
  if (!terms.max_raises.empty() && has_stand_in_stacks(rules)) rules.stacks.clear();
  return rules;
}

}  // namespace alphapo::inline data
