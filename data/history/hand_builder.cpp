#include "alphapo/data/history/hand_builder.h"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/data/history/hand_follower.h"

namespace alphapo::inline data {
namespace {

using HouseRule = bool HouseRules::*;

bool has_short_blind(const Rules& rules) {
  const Betting start(rules);
  for (int seat = 0; seat < rules.seats(); ++seat) {
    if (rules.blinds[seat] > 0 && start.staked(seat) < rules.ante + rules.blinds[seat]) return true;
  }
  return false;
}

/// The house of `rules` with every choice of the other rules that card rooms have. Each comes after those that have
/// only some of its rules, so the first that explains a hand assumes no more than it must.
std::vector<HouseRules> other_houses(const Rules& rules) {
  std::vector<HouseRule> choices{&HouseRules::short_all_in_reopens, &HouseRules::raise_may_just_cover,
                                 &HouseRules::raise_needs_no_caller, &HouseRules::short_all_in_lowers_least_raise};
  if (has_short_blind(rules)) choices.push_back(&HouseRules::short_blind_lowers_price);
  std::vector<HouseRules> houses{rules.house};
  for (const HouseRule rule : choices) {
    const std::size_t without_it = houses.size();
    for (std::size_t place = 0; place < without_it; ++place) {
      HouseRules house = houses[place];
      house.*rule = true;
      houses.push_back(house);
    }
  }
  houses.erase(houses.begin());
  return houses;
}

bool is_explained(const HandReading& reading) { return reading.hand && reading.hand->agrees; }

/// A history states its least bet, and some houses let that be the least raise over a straddle too. Such a hand keeps
/// to what its file states, so this is remarked on and is no departure.
HandReading follow_stated_terms(const HandScript& script, Rules& rules, double chip) {
  HandReading reading = follow_script(script, rules, chip);
  if (reading.fault.empty() || std::ranges::max(rules.blinds) <= rules.streets[0].bet_size) return reading;
  rules.house.least_raise_ignores_straddle = true;
  HandReading other = follow_script(script, rules, chip);
  if (other.hand) other.remarks.emplace_back("a raise over a straddle adds less than the straddle");
  return other;
}

HandReading follow_at_some_house(const HandScript& script, Rules rules, double chip) {
  HandReading ours = follow_stated_terms(script, rules, chip);
  const bool is_illegal = !ours.fault.empty();
  // A call has no amount, so a lower price may show only in whose turn it is, or in the result.
  if (is_explained(ours) || !(is_illegal || has_short_blind(rules))) return ours;

  std::optional<HandReading> best;
  for (const HouseRules& house : other_houses(rules)) {
    rules.house = house;
    HandReading reading = follow_script(script, rules, chip);
    const bool explains = is_explained(reading);
    if (explains || (is_illegal && reading.hand && !best)) best = std::move(reading);
    if (explains) break;
  }
  if (!best) return ours;
  // With a lower price, whichever action our rules trip over is only a consequence.
  const bool has_lower_price = best->hand->played.betting.rules().house.short_blind_lowers_price;
  best->hand->departure = has_lower_price ? "a blind that is short lowers the price for the others" : ours.fault;
  return std::move(*best);
}

}  // namespace

HandBuilder::HandBuilder(std::int64_t number, TableTerms terms) : script_{number, std::move(terms)} {}

void HandBuilder::add_seat(std::string name, double stack) { script_.seats.push_back({std::move(name), stack}); }

void HandBuilder::post_ante(int seat, double amount) { seat_at(seat).ante += amount; }

void HandBuilder::post_blind(int seat, double amount) { seat_at(seat).blind = amount; }

void HandBuilder::post_entry_blind(int seat, double amount) {
  post_blind(seat, amount);
  seat_at(seat).is_newcomer = true;
}

void HandBuilder::deal(int seat, std::span<const Card> cards) { add_step(ScriptStep::Kind::deal, seat, cards); }

void HandBuilder::deal_board(std::span<const Card> cards) { add_step(ScriptStep::Kind::board, 0, cards); }

void HandBuilder::fold(int seat) { add_step(ScriptStep::Kind::fold, seat); }

void HandBuilder::check_or_call(int seat) { add_step(ScriptStep::Kind::call, seat); }

void HandBuilder::raise_to(int seat, double total_for_street) {
  add_step(ScriptStep::Kind::raise, seat, {}, total_for_street);
}

void HandBuilder::show(int seat, std::span<const Card> cards) { add_step(ScriptStep::Kind::show, seat, cards); }

void HandBuilder::muck(int seat) { add_step(ScriptStep::Kind::muck, seat); }

void HandBuilder::pay(int seat, double amount) {
  require_seat(seat);
  if (amount == 0 || seat >= max_seats) return;  // so winnings that are all zeros state nothing
  if (!script_.winnings) script_.winnings.emplace();
  (*script_.winnings)[seat] += amount;
}

void HandBuilder::state_payoff(int seat, double amount) {
  require_seat(seat);
  if (seat >= max_seats) return;
  if (!script_.payoffs)
    std::fill_n(script_.payoffs.emplace().begin(), std::min(seats(), max_seats),
                std::numeric_limits<double>::quiet_NaN());
  (*script_.payoffs)[seat] = amount;
}

HandReading HandBuilder::finish() const {
  if (seats() > max_seats) return HandReading::skipped(fmt::format("there are more than {} players", max_seats));
  const double chip = chip_of(script_);
  try {
    return follow_at_some_house(script_, rules_of(script_, chip), chip);
  } catch (const Error& error) {
    return HandReading::unreadable(error.what());
  }
}

ScriptSeat& HandBuilder::seat_at(int seat) {
  require_seat(seat);
  return script_.seats[seat];
}

void HandBuilder::require_seat(int seat) const {
  if (seat < 0 || seat >= seats()) fail("there is no seat {} among the {} players", seat, seats());
}

void HandBuilder::add_step(ScriptStep::Kind kind, int seat, std::span<const Card> cards, double amount) {
  require_seat(seat);
  script_.steps.push_back({kind, seat, amount, CardList(cards), source_});
}

}  // namespace alphapo::inline data
