#include "alphapo/poker/betting.h"

#include <cassert>
#include <cctype>
#include <charconv>
#include <cmath>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/pots.h"

namespace alphapo {

Betting::Betting(const Rules& rules) : rules_(&rules), seats_(static_cast<std::uint8_t>(rules.seats())) {
  assert(seats_ >= 2 && seats_ <= max_seats);
  in_ = active_ = seat_bit(seats_) - 1;
  pot_ = rules.house_chips;
  for (int seat = 0; seat < seats_; ++seat) {
    pot_ += dead_ante(seat);
    stake(seat, std::min(rules.ante + rules.blinds[seat], reach_of(seat)));
  }
  const int largest_blind = std::ranges::max(rules.blinds);
  level_ = rules.ante;
  open_street();
  const int largest_paid = std::max(0, std::ranges::max(staked_) - rules.ante);
  level_ += rules.house.short_blind_lowers_price ? largest_paid : largest_blind;
  if (rules.structure != Structure::limit && !rules.house.least_raise_ignores_straddle)
    least_raise_ = std::max(least_raise_, largest_blind);
  pass_turn(rules.streets[0].first_seat);
}

Betting::Betting(std::shared_ptr<const Rules> rules) : Betting(*rules) { owner_ = std::move(rules); }

Betting::Betting(const Rules& rules, std::string_view history) : Betting(rules) { play(history); }

Betting::Betting(std::shared_ptr<const Rules> rules, std::string_view history) : Betting(std::move(rules)) {
  play(history);
}

Betting Betting::detached() const {
  Betting copy = *this;
  if (!copy.owner_) copy.owner_ = std::make_shared<const Rules>(*rules_);
  copy.rules_ = copy.owner_.get();
  return copy;
}

void Betting::play(std::string_view history) {
  const bool has_slashes = history.find('/') != std::string_view::npos;
  int slashes = 0;
  try {
    for (std::string_view rest = history; !rest.empty();) {
      if (rest[0] == '/' && ++slashes > street_) fail("a '/' comes where no new round starts");
      if (rest[0] == '/' || rest[0] == ' ') {
        rest.remove_prefix(1);
        continue;
      }
      if (has_slashes && slashes < street_ && !finished_)
        fail("the {} betting is over, so a '/' must come next", street_name(street_ - 1));
      const Move move = take_move(rest);
      if (move.to > 0 && rules_->structure == Structure::limit)
        fail("a raise has an amount, as in no-limit, but {} is a limit game", rules_->name);
      apply(move);
    }
  } catch (const Error& error) {
    fail("betting {}, after {}: {}", in_quotes(history), in_quotes(this->history()), error.what());
  }
}

int Betting::cut_to_cover(int total) const {
  int deepest_rival = 0;
  for (int seat = 0; seat < seats_; ++seat) {
    if (seat != to_act_ && is_in(seat)) deepest_rival = std::max(deepest_rival, reach_of(seat));
  }
  return deepest_rival > level_ ? std::min(total, deepest_rival) : total;
}

int Betting::max_raise_to() const {
  if (rules_->structure == Structure::limit) return min_raise_to();
  if (rules_->structure == Structure::no_limit) return reach_;
  const std::int64_t pot_raise = std::int64_t{level_} + pot_ + to_call();
  return static_cast<int>(std::clamp<std::int64_t>(pot_raise, min_raise_to(), reach_));
}

LegalMoves Betting::legal() const {
  if (finished_) return {};
  if (!may_raise_) return {is_legal(Action::fold), to_call()};
  return {is_legal(Action::fold), to_call(), true, min_raise_to(), max_raise_to()};
}

int Betting::raise_to_share_of_pot(double share) const {
  assert(is_legal(Action::raise));
  const double wanted = level_ + std::round(share * (pot_ + to_call()));
  return static_cast<int>(std::clamp<double>(wanted, min_raise_to(), max_raise_to()));
}

[[gnu::flatten]] void Betting::apply(Move move) {
  const bool sized = move.action == Action::raise && move.to != 0;
  if (!is_legal(move.action) || (sized && (move.to < min_raise_to() || move.to > max_raise_to()))) [[unlikely]] {
    if (!is_taken_though_not_offered(move)) refuse(move);
  }
  take(move);
}

void Betting::apply_recorded(Move move) {
  if (move.action == Action::fold && !finished_) return take(move);
  apply(move);
}

/// See `HouseRules::short_call_may_be_raise`. A player who is left with more than the price may even fold.
[[gnu::noinline]] bool Betting::is_taken_though_not_offered(Move move) const {
  if (finished_ || !rules_->house.short_call_may_be_raise || rules_->structure != Structure::limit) return false;
  if (move.action == Action::fold) return staked_[to_act_] > level_;
  const bool is_all_in_call = reach_ <= level_ && (move.to == 0 || move.to == reach_);
  return is_all_in_call && raises_ < rules_->streets[street_].max_raises && !at_most_one(active_);
}

[[gnu::noinline]] void Betting::refuse(Move move) const {
  if (finished_) fail("the hand is over");
  if (move.action == Action::fold) fail("folding is not allowed when checking is free");
  if (raises_ >= rules_->streets[street_].max_raises) fail("no more raises are allowed in this round");
  if (reach_ <= level_) fail("the player has too few chips to do more than call");
  if (!has_caller()) fail("nobody may raise when all the others are all-in");
  if (!is_reopened())
    fail("an all-in for less than a full raise does not reopen the betting for a player who has acted");
  if (move.to > reach_) fail("that is more than the player's stack, which reaches a total of {} for the hand", reach_);
  if (move.to < min_raise_to())
    fail("that is below the least raise, which is to a total of {} for the hand", min_raise_to());
  fail("that is above the limit, which is a raise to a total of {} for the hand", max_raise_to());
}

void Betting::take(Move move) {
  const int seat = to_act_;
  history_.push_back(action_name(move.action)[0]);
  if (move.action == Action::fold) {
    folder_ = seat;
    in_ &= ~seat_bit(seat);
    active_ &= in_;
  } else if (move.action == Action::call) {
    stake(seat, std::min(level_, reach_));
  } else {
    const int total = move.to != 0 ? move.to : min_raise_to();
    const int added = total - level_;
    if (rules_->structure != Structure::limit) {
      history_.append(total);
      if (rules_->house.short_all_in_lowers_least_raise) least_raise_ -= added;
      least_raise_ = std::max(least_raise_, added);
    }
    level_ = total;
    ++raises_;
    stake(seat, total);
    waiting_ = active_;
  }
  acted_ |= seat_bit(seat);
  waiting_ &= ~seat_bit(seat);
  pass_turn(seat + 1);
}

void Betting::stake(int seat, int total) {
  assert(total >= staked_[seat] || rules_->house.short_call_may_be_raise);
  assert(total <= reach_of(seat));
  pot_ += total - staked_[seat];
  staked_[seat] = total;
  if (total == reach_of(seat)) active_ &= ~seat_bit(seat);
}

void Betting::open_street() {
  const Street& street = rules_->streets[street_];
  street_base_ = level_;
  level_ += street.price;
  least_raise_ = street.bet_size;
  raises_ = 0;
  waiting_ = active_;
  acted_ = 0;
}

bool Betting::is_round_over() const {
  if (waiting_ == 0) return true;
  if (!at_most_one(active_)) return false;
  if (rules_->house.last_player_checks) return street_ > 0 && acted_ == 0;  // but opens no street alone
  // The last player with chips has a decision only if someone has put in more.
  return staked_[std::countr_zero(active_)] == std::ranges::max(staked_);
}

/// A player who has acted stands at the level of that moment, so the gap to the level now is all the raises since.
bool Betting::is_reopened() const {
  if ((acted_ & seat_bit(to_act_)) == 0 || rules_->house.short_all_in_reopens) return true;
  const int raised_since = level_ - staked_[to_act_];
  return (rules_->structure == Structure::limit ? 2 * raised_since : raised_since) >= least_raise_;
}

/// Finds who acts next, going round from `first_candidate`, and moves on through every street that needs nobody.
void Betting::pass_turn(int first_candidate) {
  finished_ = at_most_one(in_);
  while (!finished_ && is_round_over()) {
    finished_ = street_ + 1 == rules_->street_count();
    if (finished_) break;
    history_.push_back('/');
    ++street_;
    open_street();
    first_candidate = rules_->streets[street_].first_seat;
  }
  if (finished_) return;

  const unsigned from_candidate = waiting_ >> first_candidate << first_candidate;
  to_act_ = static_cast<std::uint8_t>(std::countr_zero(from_candidate != 0 ? from_candidate : waiting_));
  reach_ = reach_of(to_act_);
  may_raise_ = raises_ < rules_->streets[street_].max_raises && reach_ > level_ && has_caller() && is_reopened();
}

int Betting::payoff(int seat, HandValue own, HandValue other) const {
  if (seats_ != seat_count) fail("Betting::payoff is for two seats; Pots settles a hand of {}", int{seats_});
  BySeat<HandValue> values{};
  values[seat] = own;
  values[1 - seat] = other;
  return static_cast<int>(Pots(*this).payoffs(values)[seat]);
}

Action parse_action(char letter) {
  switch (std::tolower(static_cast<unsigned char>(letter))) {
    case 'f': return Action::fold;
    case 'c':
    case 'k': return Action::call;
    case 'r':
    case 'b': return Action::raise;
    default: fail("{} is not an action: use f, c or r", in_quotes({&letter, 1}));
  }
}

Move take_move(std::string_view& text) {
  if (text.empty()) fail("an action is missing: use f, c or r");
  Move move(parse_action(text[0]));
  text.remove_prefix(1);
  if (move.action != Action::raise || text.empty() || text[0] < '0' || text[0] > '9') return move;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), move.to);
  const std::string_view digits(text.data(), end);
  if (error != std::errc() || move.to == 0) fail("{} is not an amount to raise to", in_quotes(digits));
  text.remove_prefix(digits.size());
  return move;
}

}  // namespace alphapo
