#include "alphapo/bot/bot.h"

#include <cmath>

#include "alphapo/base/internal/fail.h"

namespace alphapo {

void ActionMix::check(const Betting& betting) const {
  if (!(fold >= 0 && call >= 0 && raise >= 0 && std::abs(fold + call + raise - 1) < 1e-5)) [[unlikely]] {
    fail("the chances of fold, call and raise are {}, {} and {}, but must add up to 1", fold, call, raise);
  }
  for (const Action action : {Action::fold, Action::raise}) {
    if ((*this)[action] > 0 && !betting.is_legal(action)) [[unlikely]] {
      fail("a {} is not legal after '{}'", action_name(action), betting.history());
    }
  }
}

}  // namespace alphapo
