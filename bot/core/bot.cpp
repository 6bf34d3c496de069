#include "alphapo/bot/bot.h"

#include <cmath>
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

void check_sizes(const RaiseSizes& sizes, const Betting& betting) {
  constexpr double tolerance = 1e-5;
  const LegalMoves legal = betting.legal();
  double total = 0;
  for (const RaiseSize& size : sizes) {
    if (size.to < legal.min_raise_to || size.to > legal.max_raise_to) {
      fail("a raise to {} is not legal after '{}': it must be from {} to {}", size.to, betting.history(),
           legal.min_raise_to, legal.max_raise_to);
    }
    if (!(size.share >= 0)) fail("the share of a raise to {} is {}", size.to, size.share);
    total += size.share;
  }
  if (std::abs(total - 1) > tolerance) fail("the shares of the raise sizes add up to {}, but must add up to 1", total);
}

void ActionMix::refuse(const Betting& betting) const {
  for (const Action action : {Action::fold, Action::raise}) {
    if ((*this)[action] > 0 && !betting.is_legal(action))
      fail("a {} is not legal after '{}'", action_name(action), betting.history());
  }
  fail("the chances of fold, call and raise are {}, {} and {}, but must add up to 1", fold, call, raise);
}

}  // namespace alphapo
