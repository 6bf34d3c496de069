#pragma once

#include <span>
#include <string>
#include <string_view>

#include "alphapo/data/history/hand_script.h"
#include "alphapo/data/results/hand_reading.h"

namespace alphapo::inline data {

/// Takes the seats, posts, moves, boards and payments of one hand of hold'em, in order, and gives a `RecordedHand` or
/// the reason why not. A reader only turns its format into these calls, with amounts in the file's own units.
///
/// A recorded hand is a fact. If our rules do not explain it, the builder looks for a house whose rules do, gives the
/// hand those rules, and names the departure. Nothing is checked before `finish`, but that a seat exists.
class HandBuilder {
 public:
  HandBuilder(std::int64_t number, TableTerms terms);

  /// Seats go from the button's left to the button, so heads-up the big blind is first. They count from 0.
  void add_seat(std::string name, double stack);
  /// Makes room for this many calls.
  void expect_steps(std::size_t count) { script_.steps.reserve(count); }
  int seats() const { return static_cast<int>(script_.seats.size()); }

  void post_ante(int seat, double amount);
  /// A blind or a straddle, in full even if the player is short of it.
  void post_blind(int seat, double amount);
  /// A live blind that is posted out of turn, in order to be dealt in.
  void post_entry_blind(int seat, double amount);

  /// The file's words for the calls that follow. A refusal quotes them.
  void quote(std::string_view source) { source_ = source; }

  /// Hole cards may come one at a time. Leave out those that are unknown.
  void deal(int seat, std::span<const Card> cards);
  /// Board cards may too. Once the board is whole, more cards run an all-in again from where the betting ended.
  void deal_board(std::span<const Card> cards);
  void fold(int seat);
  void check_or_call(int seat);
  void raise_to(int seat, double total_for_street);
  /// Some or all of a player's cards. Without any, it shows those that were dealt.
  void show(int seat, std::span<const Card> cards);
  void muck(int seat);

  /// Adds to what a seat takes out of the pots, after any rake. A bet that nobody called may be counted or not.
  void pay(int seat, double amount);
  /// How much a seat's stack changed over the whole hand. NaN says nothing.
  void state_payoff(int seat, double amount);

  HandReading finish() const;

 private:
  ScriptSeat& seat_at(int seat);
  void require_seat(int seat) const;
  void add_step(ScriptStep::Kind kind, int seat, std::span<const Card> cards = {}, double amount = 0);

  HandScript script_;
  std::string source_;
};

}  // namespace alphapo::inline data
