#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/bot/probe_bot.h"
#include "alphapo/eval/local_response.h"

namespace alphapo {

/// One game in which a bot is audited, such as one stack depth, with the bot as it is prepared for that game.
struct AuditTable {
  Rules rules;
  Player player;
};

/// A count that is left out gets a default, which is far lower for a bot that thinks for long.
struct AuditSettings {
  std::optional<std::int64_t> situations;      ///< for each kind of blunder, at each table
  std::optional<std::int64_t> hands;           ///< against each probe, at each table
  std::optional<std::int64_t> response_hands;  ///< against the local best response
  std::uint64_t seed = 1;
};

/// A decision at which the bot made a blunder, with this chance.
struct BlunderExample {
  CardSet hole;
  CardList board;
  std::string history;
  double chance = 0;
};

/// How often a bot makes one kind of blunder, in situations that were built to invite it.
struct BlunderRate {
  /// A rate stands out if it is clearly above this, since learning and solving leave every move some slight chance.
  static constexpr double tolerated = 0.005;

  std::string kind;
  std::string summary;    ///< such as "folds a hand that cannot lose"
  std::size_t table = 0;  ///< a place in the audit's list
  std::int64_t tried = 0;
  Estimate rate;
  bool stands_out = false;
  std::vector<BlunderExample> examples;  ///< the surest first
};

/// A duplicate match of one probe against copies of the bot. `play_match` repeats it from `hands` and `seed`.
struct ProbeMatch {
  ProbeStyle style;
  std::size_t table = 0;
  std::int64_t hands = 0;
  std::uint64_t seed = 0;
  Estimate mbb;  ///< that the probe wins a hand
  bool stands_out = false;
};

struct Audit {
  /// Whether nothing stands out. Of the bots that have no leak, at least 95% pass a whole audit.
  bool sound() const;

  std::vector<BlunderRate> blunders;  ///< without the kinds that cannot arise at a table
  std::vector<ProbeMatch> probes;
  std::optional<LocalResponseResult> local_response;
  std::size_t response_table = 0;
  std::vector<std::string> notes;  ///< what was skipped or cut down, and why
  /// Why the audit ended early: "interrupted", or the bot's fault. What was finished before that is kept.
  std::optional<std::string> failure;
};

/// Looks for a bot's leaks in three ways: by blunders, by probes, and by a local best response at the table whose
/// stacks are nearest to 100 big blinds. The result does not depend on the threads. A bot that learns saves nothing.
Audit audit(const std::vector<AuditTable>& tables, const AuditSettings& settings = {}, const Execution& execution = {});

}  // namespace alphapo
