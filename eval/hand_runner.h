#pragma once

#include <array>
#include <cstdint>

#include "alphapo/bot/referee.h"

namespace alphapo {

/// A `Referee` for two seats, which holds its hand itself.
/// A seat without a bot belongs to the caller, who acts for it through `apply`.
class HandRunner {
 public:
  using Seats = std::array<Bot*, seat_count>;

  /// Decisions draw on one stream for each seat, which depends on `seed` and `number` alone.
  HandRunner(const Rules& rules, const Deal& deal, const Seats& bots, std::uint64_t seed, std::int64_t number);
  HandRunner(const HandRunner&) = delete;
  HandRunner& operator=(const HandRunner&) = delete;

  const Betting& betting() const { return referee_.betting(); }
  const View& view(int seat) const { return referee_.view(seat); }
  /// The payoffs are filled in when the hand ends.
  const HandRecord& record() const { return record_; }

  /// Asks the bot whose turn it is, and plays an action drawn from its mix.
  Decision step();
  /// Plays an action for the seat whose turn it is. Throws if it is not legal, and then changes nothing.
  void apply(Action action);
  /// Steps to the end.
  const HandRecord& play();

 private:
  PlayedHand hand_;
  Referee referee_;
  HandRecord record_;  // a copy of `hand_`
};

}  // namespace alphapo
