#include "alphapo/eval/quiz/examinee.h"

#include "alphapo/bot/referee.h"

namespace alphapo::inline eval {

Examinee::Examinee(const QuizSettings& settings, const Rules& rules, int workers) : instances_(workers) {
  try {
    player_ = settings.player(rules);
    std::unique_ptr<Bot> first = player_.make();
    Referee::admit(*first, player_.name, rules);
    fixed_ = first->traits().has_fixed_policy();
    keeps_instances_ = fixed_ || !settings.fresh_instances;
    instances_[0].bot = std::move(first);
  } catch (const Interrupted&) {
    throw;
  } catch (const Error& error) {
    refusal_ = error.what();
  }
}

Advice Examinee::ask(const QuizRow& row, Consultation consultation, int worker) {
  Instance& instance = instances_[worker];
  if (!instance.bot || (instance.hands_begun > 0 && !keeps_instances_)) instance = {player_.make()};
  consultation.hand_number = instance.hands_begun++;
  return consult_with(*instance.bot, {row.betting.to_act(), row.hole, row.board, row.betting}, consultation);
}

}  // namespace alphapo::inline eval
