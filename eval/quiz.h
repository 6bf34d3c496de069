#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/base/statistics.h"
#include "alphapo/bot/consult.h"
#include "alphapo/data/quiz_file.h"

namespace alphapo {

/// A row with "not" is right if the forbidden action has less than this chance.
inline constexpr double quiz_tolerance = 0.05;

struct QuizSettings {
  /// The bot for a game. It throws an `Error` if it does not play that game, and those rows are then only counted.
  std::function<Player(const Rules&)> player;
  std::uint64_t seed = 1;
  /// One instance of a bot without a fixed policy answers all the rows of a kind of game, in the file's order, and
  /// never hears how those hands end. With this it gets a new instance for each row, so that no row can colour another.
  bool fresh_instances = false;
};

struct QuizScore {
  std::int64_t rows = 0;
  std::int64_t right = 0;

  /// The interval takes the rows as independent draws from the decisions that the file stands for.
  Estimate accuracy() const { return estimate_share(right, rows); }
};

struct QuizMiss {
  QuizRow row;
  ActionMix mix;
  RaiseSizes sizes;
  /// For a bot without a fixed policy, the seed with which `consult` asks the same question.
  std::optional<std::uint64_t> seed;
};

/// Rows that were not scored, for one kind of reason.
struct UnscoredRows {
  static constexpr std::size_t most_named = 1000;

  std::int64_t count = 0;
  std::vector<RefusedQuizRow> named;  ///< the first of them
};

struct QuizResult {
  QuizScore total;
  std::array<QuizScore, max_streets> by_street;
  std::vector<QuizMiss> misses;  ///< in the file's order
  UnscoredRows illegal;
  UnscoredRows unplayed;  ///< of games that the bot does not play
  bool drawn = false;     ///< the answers are samples of the bot's play; see `Explanation::drawn`
  /// Why it ended early, if it did. The rest covers the rows before that.
  std::optional<std::string> failure;
};

/// Whether a bot that plays so in `betting` gives that answer.
bool is_right_answer(const QuizAnswer& answer, const Advice& advice, const Betting& betting);

/// Puts each decision of a quiz file to a bot. The result does not depend on the number of threads.
QuizResult run_quiz(const std::string& path, const QuizSettings& settings, const Execution& execution = {});

}  // namespace alphapo
