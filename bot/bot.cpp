#include "alphapo/bot/bot.h"

#include "alphapo/base/internal/fail.h"

namespace alphapo {

void ActionMix::refuse(const Betting& betting) const {
  for (const Action action : {Action::fold, Action::raise}) {
    if ((*this)[action] > 0 && !betting.is_legal(action))
      fail("a {} is not legal after '{}'", action_name(action), betting.history());
  }
  fail("the chances of fold, call and raise are {}, {} and {}, but must add up to 1", fold, call, raise);
}

}  // namespace alphapo
