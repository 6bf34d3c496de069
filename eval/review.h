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

namespace alphapo {

struct ReviewSettings {
  std::optional<std::string> player;  ///< review this one alone
  std::optional<Rules> rules;         ///< as for `read_recorded_hands`
  /// If given, it makes the coach for a game of the file, or throws if the coach does not play that game.
  std::function<Player(const Rules&)> coach;
  std::size_t leaks = 10;  ///< how many to list
  std::uint64_t seed = 1;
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
};

/// A player's winnings so far, in big blinds.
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
};

/// A decision at which the coach would most likely have done something else.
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

  /// Leaks are chosen by this: the pot, times how much likelier the coach's favourite is than what was played.
  double weight() const { return pot * (advised[advised.likeliest()] - advised[played]); }
};

/// What the adjusted results leave out. A history that shows cards only at showdowns gets the second, since correcting
/// just the hands that went that far would be biased. One in which an all-in player's cards stay hidden gets the third,
/// since it is losers who hide them. The adjusted results are then the plain ones.
enum class LuckRemoved { of_all_cards, of_all_ins, none };

struct Review {
  ReplayResult replayed;  ///< here it counts the hands of other houses, and `skipped` includes the refused ones
  std::vector<PlayerReview> players;  ///< those with the most hands first
  LuckRemoved luck_removed = LuckRemoved::of_all_cards;
  Frequency agreement;      ///< over all those players
  std::vector<Leak> leaks;  ///< the largest pot first
  std::vector<std::string> warnings;
};

/// Reads a hand history as `read_recorded_hands` does. Its memory grows with the players, and not with the hands.
Review review(const std::string& path, const ReviewSettings& settings = {}, const Execution& execution = {});
/// The same for hands that are in memory. Their payoffs are taken as they are.
Review review(std::span<const RecordedHand> hands, const ReviewSettings& settings = {},
              const Execution& execution = {});

}  // namespace alphapo
