#pragma once

#include <cstdint>
#include <string>

#include "alphapo/app/report/document.h"
#include "alphapo/bot/risk_profile.h"

/// What a reader of a report needs to know of the paper that AlphaPo reproduces.
namespace alphapo::app {

/// A training run, in the terms in which the paper describes its own.
struct Reproduction {
  double test_accuracy = 0;
  std::int64_t test_hands = 0;
  double all_hands_accuracy = 0;
  std::int64_t rows = 0;
  bool rebalanced = true;
  int hidden = 0;
  std::string training;       ///< the recipe and the optimiser, in words
  bool exact_recipe = false;  ///< whose figures are not a fair test
};

/// Names the paper, and sets the run's accuracy beside the paper's.
Document compare_with_paper(const Reproduction& run);

/// The paper's formula, with the values that `profile` gives its symbols in a game of these rules.
Document explain_decision_function(const RiskProfile& profile, const Rules& rules);

}  // namespace alphapo::app
