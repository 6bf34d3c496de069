#pragma once

#include <array>
#include <cstdint>

#include "alphapo/base/error.h"
#include "alphapo/bot/bot.h"

namespace alphapo {

/// A bot threw, or chose an action that is not legal.
class BotFailure : public Error {
 public:
  BotFailure(int seat, const std::string& cause) : Error(cause), seat_(seat) {}
  int seat() const { return seat_; }

 private:
  int seat_;
};

/// What a bot answered, and the action that was drawn from it.
struct Decision {
  ActionMix mix;
  Action action = Action::call;
};

/// One hand in progress. It shows each seat its own view and nothing more.
/// A seat without a bot belongs to the caller, who acts for it through `apply`.
class HandRunner {
 public:
  using Seats = std::array<Bot*, seat_count>;

  /// Decisions draw on one stream for each seat, which depends on `seed` and `number` alone.
  HandRunner(const Rules& rules, const Deal& deal, const Seats& bots, std::uint64_t seed, std::int64_t number);
  HandRunner(const HandRunner&) = delete;
  HandRunner& operator=(const HandRunner&) = delete;

  const Betting& betting() const { return record_.betting; }
  const View& view(int seat) const { return views_[seat]; }
  /// The payoffs are filled in when the hand ends.
  const HandRecord& record() const { return record_; }

  /// Asks the bot whose turn it is, and plays an action drawn from its mix.
  Decision step();
  /// Plays an action for the seat whose turn it is. Throws if it is not legal, and then changes nothing.
  void apply(Action action);
  /// Steps to the end.
  const HandRecord& play();

 private:
  HandRecord record_;
  Seats bots_;
  std::array<View, seat_count> views_;
  std::array<Rng, seat_count> decisions_;
};

}  // namespace alphapo
