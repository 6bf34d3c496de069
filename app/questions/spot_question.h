#pragma once

#include <string>
#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/app/questions/form.h"
#include "alphapo/solver/spot.h"

namespace alphapo::app {

/// How should two ranges play a flop, turn or river?
struct SpotQuestion {
  Spot spot;
  SpotSettings settings;
  std::string line;          ///< leads to the decision to show
  bool only_memory = false;  ///< then the answer is `bytes_to_solve`, and nothing is solved
};

struct SpotAnswer {
  SpotSolution solution;
  bool stopped = false;  ///< short of the accuracy
};

/// The fields that say what to solve.
std::vector<Option> solving_options();
/// The fields of the question, beside its ranges: those, and the line.
std::vector<Option> spot_options();

SpotQuestion read_spot_question(const Form& form);
/// The line alone, for a spot that is solved already.
std::string read_spot_line(const Form& form);

/// Throws before it solves anything if the line leads nowhere.
SpotAnswer answer_to(const SpotQuestion& question, const Execution& execution);
double bytes_to_solve(const SpotQuestion& question, const Execution& execution);

}  // namespace alphapo::app
