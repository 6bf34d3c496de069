#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/base/statistics.h"
#include "alphapo/bot/bot.h"
#include "alphapo/eval/replay.h"
#include "alphapo/solver/spot.h"

namespace alphapo {

struct ReviewSettings {
  std::optional<std::string> player;  ///< review this one alone; without it, the hero if the files have one
  std::optional<Rules> rules;         ///< as for `read_recorded_hands`
  /// If given, it makes the coach for a game of the file, or throws if the coach does not play that game.
  std::function<Player(const Rules&)> coach;
  std::size_t leaks = 10;  ///< how many to list
  std::uint64_t seed = 1;
  bool everyone = false;  ///< review all the players, although there is a hero
  /// Work out what each decision gave away. That needs a coach with a fixed policy, and keeps the hands in memory.
  bool cost = false;
};

/// How often a player did something, out of the times that it could have.
struct Frequency {
  std::int64_t times = 0;
  std::int64_t chances = 0;

  void add(bool did) {
    times += did ? 1 : 0;
    ++chances;
  }
  /// NaN without a chance.
  double share() const { return static_cast<double>(times) / static_cast<double>(chances); }
};

/// A habit before the flop, beside that of the built-in solved tables in the same situations.
struct ComparedHabit {
  Frequency own;
  double solved_times = 0;  ///< how often they would have done it, over all hands

  double solved_share() const { return solved_times / static_cast<double>(own.chances); }
};

/// How a player fared in some hands.
struct Record {
  std::int64_t hands = 0;
  double chips = 0;  ///< in the file's units, before any rake
  Estimate mbb;      ///< a hand, each in its own big blind
  Estimate adjusted_mbb;
  Frequency vpip;           ///< of hands: it put in chips by choice on the first street
  Frequency pfr;            ///< of hands: it raised there
  Frequency three_bet;      ///< of the times that it could raise the only raise there
  Frequency aggression;     ///< bets and raises, of its moves on later streets that were not checks
  Frequency showdowns;      ///< of hands
  Frequency showdowns_won;  ///< of those: it came out ahead
  Frequency agreement;      ///< of the decisions put to the coach: its fold, call or raise was the coach's likeliest

  double net = 0;  ///< in the file's units, after rake, fees and cash-outs
  Estimate net_mbb;
  Estimate adjusted_net_mbb;
  /// In no-limit with at most five players behind: raising first in, and the answers to a lone first raise.
  ComparedHabit opens;
  ComparedHabit calls_open;
  ComparedHabit raises_open;
};

/// A player's winnings so far, in big blinds and after any rake. A hero's hands go by their time.
struct WinningsPoint {
  std::int64_t hands = 0;
  Estimate won;
  Estimate adjusted;
};

struct PlayerReview {
  std::string name;
  Record overall;
  std::vector<std::pair<std::string, Record>> positions;  ///< those that it had, in the order of the first betting
  std::vector<WinningsPoint> winnings;                    ///< at up to 200 points
  /// See `RecordedHand::money`. A player has an entry for each kind.
  std::string money;
};

/// What a decision gave away against the best move, if everyone held the ranges with which the coach would come there.
struct Cost {
  enum class Method {
    solver,    ///< heads-up on the turn and the river
    estimate,  ///< from hands that the coach plays out in every seat
  };

  Estimate big_blinds;  ///< the solver's has its accuracy for an interval
  Method method = Method::estimate;
  Action best = Action::call;
  double best_to = 0;  ///< of a bet or raise: the total for the street, in big blinds
};

/// A decision at which the coach would most likely have done something else, or that cost something.
struct Leak {
  std::int64_t hand = 0;  ///< its number in the file
  std::string player;
  std::string position;
  CardSet hole;
  CardList board;
  std::string history;  ///< the betting before it
  double pot = 0;       ///< in big blinds
  double to_call = 0;
  Action played = Action::call;
  ActionMix advised;
  bool drawn = false;      ///< see `Explanation::drawn`
  std::string file;        ///< empty for hands that were in memory
  std::int64_t place = 0;  ///< see `RecordedHand::place`
  std::optional<Cost> cost;
  /// Heads-up after the flop: the line that leads to it in `spot_of_hand`.
  std::optional<std::string> spot_line;

  /// In hold'em, where the flop's three cards make street 1.
  int street() const { return std::max(0, board.size() - 2); }
  /// As a player would say it here: a call of nothing is a check, and the first raise after the flop a bet.
  std::string_view word_for(Action action) const {
    if (to_call > 0 || action == Action::fold) return action_name(action);
    if (action == Action::call) return "check";
    return board.size() > 0 ? "bet" : "raise";
  }

  /// Without costs, leaks are chosen by this: the pot, times how much likelier the coach's favourite is than what was
  /// played.
  double weight() const { return pot * (advised[advised.likeliest()] - advised[played]); }
};

/// What the adjusted results leave out. A history that shows cards only at showdowns gets the second, since correcting
/// just the hands that went that far would be biased. One in which an all-in player's cards stay hidden gets the third,
/// since it is losers who hide them. The adjusted results are then the plain ones.
enum class LuckRemoved { of_all_cards, of_all_ins, none };

/// The costs of some decisions together.
struct CostTotal {
  std::string name;
  std::int64_t decisions = 0;
  std::int64_t mistakes = 0;  ///< those that clearly cost something
  Estimate big_blinds;        ///< the interval is that of the estimates, and not of the player's habit
};

/// Each list holds every decision that was judged once.
struct CostReview {
  CostTotal all;
  std::vector<CostTotal> by_street;
  std::vector<CostTotal> by_position;
  std::vector<CostTotal> by_move;  ///< such as "call, not fold"
  std::int64_t hands = 0;          ///< that were judged
  std::int64_t failed = 0;         ///< that the coach could not judge
  std::int64_t left = 0;           ///< when it was stopped
};

struct Review {
  ReplayResult replayed;  ///< here it counts the hands of other houses, and `skipped` includes the refused ones
  std::vector<PlayerReview> players;  ///< those with the most hands first
  LuckRemoved luck_removed = LuckRemoved::of_all_cards;
  Frequency agreement;      ///< over all those players
  std::vector<Leak> leaks;  ///< the largest pot first, or with costs the dearest
  std::vector<std::string> warnings;
  std::optional<std::string> hero;  ///< the one with the most hands
  std::optional<CostReview> costs;
};

/// Reads a hand history as `read_recorded_hands` does. Its memory grows with the players, and not with the hands.
Review review(const std::string& path, const ReviewSettings& settings = {}, const Execution& execution = {});
/// The same for several files, folders or archives. When stopped while it works out costs, it returns those that it
/// has.
Review review_histories(const std::vector<std::string>& paths, const ReviewSettings& settings = {},
                        const Execution& execution = {});
/// The same for hands that are in memory. Their payoffs are taken as they are.
Review review(std::span<const RecordedHand> hands, const ReviewSettings& settings = {},
              const Execution& execution = {});

/// The start of a street of a recorded hand as a spot, in big blinds. It has the ranges with which the coach would have
/// come there, and the sizes that were really bet. Throws unless just two players were left, and both had chips.
Spot spot_of_hand(const RecordedHand& hand, int street, Bot& coach);

}  // namespace alphapo
