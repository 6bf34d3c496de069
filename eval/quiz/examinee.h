#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/eval/quiz.h"

namespace alphapo::inline eval {

/// The bot that takes a quiz, in one kind of game.
class Examinee {
 public:
  Examinee(const QuizSettings& settings, const Rules& rules, int workers);

  /// Why it does not play this game, if it does not.
  const std::optional<std::string>& refusal() const { return refusal_; }
  bool has_fixed_policy() const { return fixed_; }
  /// Whether one worker must put all the rows to it, in order.
  bool needs_order() const { return keeps_instances_ && !fixed_; }

  /// Otherwise different workers may ask at the same time.
  Advice ask(const QuizRow& row, Consultation consultation, int worker);

 private:
  struct Instance {
    std::unique_ptr<Bot> bot;
    std::int64_t hands_begun = 0;
  };

  Player player_;
  std::optional<std::string> refusal_;
  bool fixed_ = false;
  bool keeps_instances_ = false;
  std::vector<Instance> instances_;  // by worker
};

}  // namespace alphapo::inline eval
