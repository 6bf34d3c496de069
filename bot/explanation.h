#pragma once

#include <array>
#include <optional>
#include <string>

#include "alphapo/model/lookahead.h"
#include "alphapo/poker/range.h"

namespace alphapo {

/// AlphaPo's decision function, term by term.
struct ScoreBreakdown {
  ClassFrequencies frequencies;
  ByClass<double> terms{};  ///< they add up to `score`
  double score = 0;
  double threshold = 0;  ///< to continue or call, at this price
  std::optional<double> raise_threshold;
};

/// A bot's reasons, as data. Each bot fills in what it has.
struct Explanation {
  std::string rule;  ///< the rule that fired, in words
  std::optional<ScoreBreakdown> score;
  std::optional<ByClass<double>> own_classes;  ///< the chance of each final class
};

}  // namespace alphapo
