#pragma once

#include <optional>
#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/app/questions/form.h"
#include "alphapo/poker/odds.h"

namespace alphapo::app {

/// A bet to be called, and the pot with that bet in it.
struct Price {
  static constexpr double largest = 1e15;

  double pot = 0;
  double to_call = 0;
};

/// How strong is one hand, what may it become, and is it worth a call?
struct OddsQuestion {
  OddsQuery query;
  std::optional<Price> price;
};

struct CallVerdict {
  double break_even = 0;  ///< the least strength at which the call pays
  double value = 0;       ///< what it gains over a fold, if nothing more is bet
};

struct OddsAnswer {
  Odds odds;
  std::optional<CallVerdict> call;  ///< if the question has a price
};

/// The fields of the question, beside its seed.
std::vector<Option> odds_options();
OddsQuestion read_odds_question(const Form& form);
OddsAnswer answer_to(const OddsQuestion& question, const Execution& execution);

}  // namespace alphapo::app
