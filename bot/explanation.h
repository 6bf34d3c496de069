#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/model/lookahead.h"
#include "alphapo/poker/betting.h"
#include "alphapo/poker/range.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo {

/// AlphaPo's decision function, term by term.
struct ScoreBreakdown {
  ClassFrequencies frequencies;
  ByClass<double> terms{};  ///< they add up to `score`
  double score = 0;
  double threshold = 0;  ///< to continue or call, at this price
  std::optional<double> raise_threshold;
};

enum class Stance { straight, bluffing, slow_playing };

/// One of the numbers that a policy network reads.
struct NetworkInput {
  std::string name;
  double value = 0;
};

/// What a move is worth: the chips that the player can expect to add to its stack from here on, so 0 for a fold.
struct MoveValue {
  Move move;
  double chips = 0;
};

/// A bot's reasons, as data. Each bot fills in what it has.
struct Explanation {
  std::string rule;  ///< the rule that fired, in words
  std::optional<ScoreBreakdown> score;
  std::optional<ByClass<double>> own_classes;  ///< the chance of each final class
  std::optional<ByClass<double>> opponent_classes;
  std::optional<double> win_chance;         ///< as the bot reckons it, with a tie as half a win
  std::optional<ShowdownChances> showdown;  ///< the chances of a win and a tie, given its belief
  std::optional<double> break_even;         ///< the pot odds
  std::optional<Range> belief;              ///< the chance of each hand that the opponent might hold
  Stance stance = Stance::straight;
  std::vector<NetworkInput> inputs;
  /// The bot showed only the action that it drew, so its answer looks certain but says nothing of its chances.
  bool drawn = false;
  std::optional<Range> own_range;  ///< the chance of each hand that the bot might hold, as its opponent sees it
  std::vector<MoveValue> move_values;
};

}  // namespace alphapo
