#pragma once

#include <climits>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/bot/referee.h"
#include "alphapo/eval/reduction.h"

namespace alphapo {

/// One of the ways in which every deal is played.
struct Lineup {
  std::vector<int> players;  ///< places in the schedule's list, in the order in which they sit; one for each seat
  int first_seat = 0;        ///< where the first of them sits in deal 0
  bool rotates = true;       ///< whether everyone moves up one seat after each deal
};

struct Schedule {
  Rules rules;
  std::vector<Player> players;
  std::vector<Lineup> lineups;
  std::int64_t deals = 0;
  std::uint64_t seed = 1;
  std::int64_t first_deal = 0;  ///< the number of the first, so that two schedules can keep to different deals
  /// How many players, from the first, are told that the match is over, which is when they save what they have learned.
  int dismissed = INT_MAX;
  ReductionSettings reduction;
};

/// One lineup's hand of one deal.
struct LineupHand {
  PlayedHand hand;     ///< its number is that of the deal times the number of lineups, plus the lineup's place
  int first_seat = 0;  ///< where the lineup's first player sat
  BySeat<Activity> activity{};
  BySeat<double> adjusted{};  ///< the payoffs by seat after the schedule's reduction, if it has one

  /// Where the player at this place in the lineup sat.
  int seat_of(int place) const {
    const int seat = first_seat + place;
    return seat < hand.betting.seats() ? seat : seat - hand.betting.seats();
  }
  double payoff_of(int place) const { return hand.payoffs[seat_of(place)]; }
  double adjusted_payoff_of(int place) const { return adjusted[seat_of(place)]; }
};

struct HandObserver {
  /// Sees each whole deal, with a hand for each lineup: in order, and from one thread at a time.
  std::function<void(std::span<const LineupHand>)> on_deal;
  /// If given, it may question the bot before each of its decisions. It is called from any thread.
  std::function<void(const LineupHand&, Referee&)> on_turn;
  /// If given, it hears before the first deal whether any bot learns.
  std::function<void(bool learning)> on_start;
  /// If given, it is asked after each deal that `on_deal` has seen, and true ends the play there.
  std::function<bool()> has_enough;
};

struct PlayOutcome {
  std::int64_t deals = 0;  ///< that the observer saw
  bool interrupted = false;
  /// Why the play ended early: "interrupted", or the hand, the bot and its fault. Also why a bot could not save.
  std::optional<std::string> failure;
  /// The processes among which the deals were divided. Each observer saw its own, so sums must be added up over them.
  Cluster shared_by;
  std::vector<Figures> learned;  ///< each player's `Bot::learned` in its first lineup
  bool had_enough = false;       ///< whether the observer ended the play
};

/// For a result with the fields `interrupted` and `failure`.
template <typename Result>
void throw_if_ended_early(const Result& result) {
  if (result.interrupted) throw Interrupted();
  if (result.failure) throw Error(*result.failure);
}

/// The one loop over many deals, and the only place where playing starts threads. Its results do not depend on them.
///
/// If no bot learns, the threads and processes share out blocks of deals. A bot that learns must play its hands in
/// order and never meet a deal twice, so then each lineup gets instances of its own, the threads share out the
/// lineups, and every process plays everything.
///
/// When it is stopped or a bot fails, the observer has seen every deal before that, or with a bot that
/// `prefers_batches` every block before that. Throws if a bot does not play the
/// game.
PlayOutcome play_hands(const Schedule& schedule, const HandObserver& observer, const Execution& execution = {});

}  // namespace alphapo
