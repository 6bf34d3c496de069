#include "alphapo/poker/all_in_move.h"

#include <algorithm>

namespace alphapo {

bool goes_all_in(const Betting& betting, Move move) {
  const int seat = betting.to_act();
  if (move.action == Action::fold) return false;
  if (move.action == Action::call) return betting.to_call() == betting.stack(seat);

  const auto most_staked = [&](int any) { return betting.staked(any) + betting.stack(any); };
  int deepest_rival = 0;
  for (int other = 0; other < betting.seats(); ++other) {
    if (other != seat && betting.is_in(other)) deepest_rival = std::max(deepest_rival, most_staked(other));
  }
  const int total = move.to != 0 ? move.to : betting.legal().min_raise_to;
  return total >= std::min(most_staked(seat), deepest_rival);
}

}  // namespace alphapo
