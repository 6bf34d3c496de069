#pragma once

#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/app/questions/form.h"
#include "alphapo/poker/equity.h"

namespace alphapo::app {

/// What share of the pot does each of some ranges win?
struct EquityQuestion {
  EquityQuery query;
  bool by_hand = false;  ///< of two ranges: and each hand of the first?
};

struct EquityOfHand {
  CardSet cards;
  double weight = 0;  ///< in proportion to its chance of being dealt beside the other range
  double equity = 0;
};

struct EquityAnswer {
  EquityResult result;
  std::vector<EquityOfHand> hands;  ///< if they were asked for, from the highest cards down
};

/// The fields of the question, beside its ranges and its seed.
std::vector<Option> equity_options();
EquityQuestion read_equity_question(const Form& form);
EquityAnswer answer_to(const EquityQuestion& question, const Execution& execution);

}  // namespace alphapo::app
