#pragma once

#include <string>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/eval/quiz.h"

namespace alphapo::app {

/// Who took which quiz.
struct QuizTaker {
  std::string bot;
  std::string file;
  std::string bot_words;  ///< further options that `decide` needs to make the same bot, each after a space
};

/// It lists at most `most_listed` misses, and as many of the rows that were not scored.
Document describe_quiz(const QuizTaker& taker, const QuizResult& result, std::size_t most_listed);
Json quiz_json(const QuizTaker& taker, const QuizResult& result);

}  // namespace alphapo::app
