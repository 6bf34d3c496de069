#pragma once

#include <string>
#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/app/questions/form.h"
#include "alphapo/bot/sized_strategy.h"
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

/// The fields that say what is played, but for the locks.
std::vector<Option> spot_tree_options();
/// The fields of the question, beside its ranges: those, the locks, the accuracy and the line.
std::vector<Option> spot_options();

/// "preflop" goes by the `solved` table if there is one, and otherwise by a built-in one. The board may be missing.
SpotQuestion read_spot_question(const Form& form, const std::optional<SizedStrategy>& solved = std::nullopt);
SpotSettings read_spot_settings(const Form& form);
/// The line alone, for a spot that is solved already.
std::string read_spot_line(const Form& form);

/// Throws before it solves anything if the line leads nowhere.
SpotAnswer answer_to(const SpotQuestion& question, const Execution& execution);
SpotAnswer answer_of(const SpotSolution& solution, const SpotSettings& settings);
double bytes_to_solve(const SpotQuestion& question, const Execution& execution);

/// What a line leads to. If a card comes there, or the line has a *, it also has the decision after each card.
struct SpotView {
  SpotNode node;
  std::vector<SpotRunout> runouts;
};
SpotView view_of(const SpotSolution& solution, const std::string& line, const Execution& execution = {});

}  // namespace alphapo::app
