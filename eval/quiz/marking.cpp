#include <algorithm>

#include "alphapo/eval/quiz.h"
#include "alphapo/poker/all_in_move.h"

namespace alphapo {

bool is_right_answer(const QuizAnswer& answer, const Advice& advice, const Betting& betting) {
  const ActionMix& mix = advice.mix;
  const double shove = all_in_raise_chance(advice, betting);
  const bool call_is_all_in = goes_all_in(betting, Action::call);  // and then there is no raise
  const bool names_call = answer.call || (answer.all_in && call_is_all_in);
  const bool names_only_shove = answer.all_in && !answer.raise;

  if (answer.forbids) {
    const double raising = names_only_shove ? shove : answer.raise ? mix.raise : 0;
    return (answer.fold ? mix.fold : 0) + (names_call ? mix.call : 0) + raising < quiz_tolerance;
  }

  // Raises of all sizes are one action, unless the answer sets all-in apart. Then the smaller raises are its rival.
  const double smaller_raise = mix.raise - shove;
  const ActionMix rivals{mix.fold, mix.call, names_only_shove ? std::max(shove, smaller_raise) : mix.raise};
  const Action likeliest = rivals.likeliest();
  if (likeliest == Action::fold) return answer.fold;
  if (likeliest == Action::call) return names_call;
  return answer.raise || (answer.all_in && shove >= smaller_raise);
}

}  // namespace alphapo
