#pragma once

#include <cstdint>
#include <optional>

#include "alphapo/app/questions/form.h"
#include "alphapo/bot/consult.h"

namespace alphapo::app {

/// What does a bot do with these cards, at this point of a hand? The bot is no part of the question, because a request
/// to the server may not describe one.
struct DecisionQuestion {
  CardSet hole;
  CardList board;
  Betting betting;
  std::uint64_t seed = 1;
};

struct DecisionAnswer {
  Advice advice;
  std::optional<ClassFrequencies> exact;  ///< the true F, for a bot that scores its hand as the paper does
  std::string_view decision;              ///< the likeliest action, in the game's own word
};

/// The rules must outlive the question.
DecisionQuestion read_decision_question(const Form& form, const Rules& rules);
/// The field "history". Without it, everyone has checked or called up to the street that has so many cards.
Betting read_history(const Form& form, const Rules& rules, int board_size);

DecisionAnswer answer_to(const DecisionQuestion& question, Bot& bot);

}  // namespace alphapo::app
