#include "alphapo/bot/bot.h"

#include <numeric>

#include "alphapo/base/detail/fail.h"

namespace alphapo {

RangePolicy Bot::range_policy(int /*street*/, const CardList& board, std::span<const CardSet> holes) {
  RangePolicy policy{std::vector<std::uint16_t>(holes.size()), static_cast<int>(holes.size())};
  std::iota(policy.groups.begin(), policy.groups.end(), 0);
  policy.act = [this, board, holes](const Betting& betting, std::span<ActionMix> mixes) {
    for (std::size_t i = 0; i < holes.size(); ++i) {
      mixes[i] =
          holes[i].intersects(board.set()) ? ActionMix{.call = 1} : act({betting.to_act(), holes[i], board, betting});
    }
  };
  return policy;
}

void ActionMix::refuse(const Betting& betting) const {
  for (const Action action : {Action::fold, Action::raise}) {
    if ((*this)[action] > 0 && !betting.is_legal(action))
      fail("a {} is not legal after '{}'", action_name(action), betting.history());
  }
  fail("the chances of fold, call and raise are {}, {} and {}, but must add up to 1", fold, call, raise);
}

}  // namespace alphapo
