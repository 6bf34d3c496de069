#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/quiz_file.h"

namespace alphapo {
namespace {

/// False if the word names no action.
bool add_action(QuizAnswer& answer, std::string_view word) {
  if (word == "fold") {
    answer.fold = true;
  } else if (word == "call" || word == "check") {
    answer.call = true;
  } else if (word == "raise" || word == "bet") {
    answer.raise = true;
  } else if (word == "allin" || word == "all-in" || word == "all in") {
    answer.all_in = true;
  } else {
    return false;
  }
  return true;
}

}  // namespace

QuizAnswer parse_quiz_answer(std::string_view text) {
  constexpr std::string_view negation = "not ";
  const std::string lower = to_lower(trim(text));
  QuizAnswer answer{.forbids = lower.starts_with(negation)};
  const std::vector<std::string_view> words =
      split_words(std::string_view(lower).substr(answer.forbids ? negation.size() : 0), "|");
  if (words.empty()) fail("the answer is missing");
  if (answer.forbids && words.size() > 1) fail("'not' takes one action, and {} has {}", in_quotes(text), words.size());
  for (const std::string_view word : words) {
    if (!add_action(answer, word))
      fail("the answer {} is not fold, call, raise or allin, with | between or 'not' in front", in_quotes(text));
  }
  return answer;
}

std::string to_string(const QuizAnswer& answer) {
  std::vector<std::string> words;
  if (answer.fold) words.emplace_back("fold");
  if (answer.call) words.emplace_back("call");
  if (answer.raise) words.emplace_back("raise");
  if (answer.all_in) words.emplace_back("allin");
  return (answer.forbids ? "not " : "") + join(words, "|");
}

}  // namespace alphapo
