#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/base/statistics.h"
#include "alphapo/bot/bot.h"
#include "alphapo/eval/reduction.h"

namespace alphapo {

/// When to end a match before its last hand. It looks at the first player's result, adjusted if there is a reduction.
/// Every interval of such a match is a confidence sequence, which is wider, and stays honest whenever the match ends.
struct StopRule {
  std::optional<double> mbb;  ///< stop once the interval is this narrow; without it, once it leaves out zero
};

struct MatchSettings {
  Rules rules = preset_rules("limit");
  std::int64_t hands = 100'000;  ///< rounded up to whole deals, and to equal sessions
  bool duplicate = true;         ///< play each deal once for each seat, with the players moved up a seat each time
  int sessions = 1;
  std::uint64_t seed = 1;
  /// Sees every hand, in order and from one thread at a time, with the seat in which the first player sat.
  std::function<void(const HandRecord&, int first_players_seat)> on_hand;
  /// The same for any number of seats. The other players follow the first round the table, in their order.
  std::function<void(const PlayedHand&, int first_players_seat)> on_played_hand;
  ReductionSettings reduction;
  std::optional<StopRule> until;  ///< then `hands` is the most
};

/// A result after variance reduction.
struct Adjusted {
  static constexpr double largest_factor = 1e12;  ///< given when nothing is left but rounding

  Estimate mbb;
  double hands_factor = 0;  ///< how many plain, unduplicated hands one hand is worth
};

/// How one player played.
struct PlayStyle {
  std::int64_t entered = 0;  ///< hands in which it chose to put in chips on the first street
  std::int64_t folded = 0;
  std::int64_t won = 0;
  std::int64_t actions = 0;
  std::int64_t raises = 0;
  std::int64_t showdowns = 0;
};

struct PlayerResult {
  Estimate mbb;  ///< a hand; the interval is over deals
  PlayStyle style;
  Figures learned;  ///< its `Bot::learned` at the end
  std::optional<Adjusted> adjusted;
};

/// One stretch of a match, from the first player's side.
struct Session {
  std::int64_t hands = 0;
  std::int64_t chips = 0;
  std::int64_t hands_won = 0;
  std::int64_t showdowns = 0;
};

struct MatchResult {
  std::int64_t hands = 0;
  std::int64_t showdowns = 0;
  Estimate mbb;  ///< a hand, for the first player; the interval is over deals
  /// The interval that as many independent hands would have had. Its ratio to `mbb.ci95` is what duplication gains.
  double ci95_without_duplicate = 0;
  std::array<PlayStyle, 2> styles;
  std::array<Figures, 2> learned;  ///< each player's `Bot::learned` at the end
  std::vector<Session> sessions;
  /// The first player's chips so far, at up to 500 points.
  std::vector<std::pair<std::int64_t, Estimate>> winnings;
  /// Why the match ended early, naming the hand and the bot. The figures cover the deals finished before that.
  std::optional<std::string> failure;
  /// For every player, in the order given. `styles` and `learned` repeat the first two.
  std::vector<PlayerResult> players;
  std::optional<Adjusted> adjusted;  ///< the first player's, if there is a reduction
  /// Like `winnings`, after the reduction.
  std::vector<std::pair<std::int64_t, Estimate>> adjusted_winnings;
  bool stopped = false;  ///< whether the `StopRule` was met
  /// The first player's mbb a hand in equal runs of deals, to compare matches on the same deals.
  std::vector<double> stretches;

  /// About how many hands in all would make `mbb` significant; none if it is 0.
  std::optional<double> hands_needed() const;
};

/// Plays a match with one player for each seat, in constant memory. They move up a seat after every deal.
///
/// A bot gets one instance for each side of the duplicate, so that one that learns never sees a deal twice. Such an
/// instance plays its hands in order, so at most one thread for each side then works.
MatchResult play_match(const std::vector<Player>& players, const MatchSettings& settings,
                       const Execution& execution = {});
MatchResult play_match(const Player& first, const Player& second, const MatchSettings& settings,
                       const Execution& execution = {});

}  // namespace alphapo
