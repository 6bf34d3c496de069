#include "alphapo/bot/classic/thesis_model.h"

namespace alphapo::inline bot::thesis {

BySklanskyGroup updated(const BySklanskyGroup& belief, Action action) {
  if (action == Action::fold) return belief;
  constexpr std::array<double, 4> given{0.10, 0.11, 0.13, 0.15};
  constexpr std::array<double, 5> received{0.3, 0.2, 0.2, 0.2, 0.1};
  const std::size_t first_giver = action == Action::raise ? 5 : 0, first_receiver = action == Action::raise ? 0 : 4;
  BySklanskyGroup next = belief;
  double moved = 0;
  for (std::size_t i = 0; i < given.size(); ++i) {
    moved += given[i] * belief[first_giver + i];
    next[first_giver + i] *= 1 - given[i];
  }
  for (std::size_t i = 0; i < received.size(); ++i) next[first_receiver + i] += received[i] * moved;
  return next;
}

double chance_of_winning(const ByClass<double>& own, const ByClass<double>& opponent) {
  double chance = 0, lower = 0;
  for (int c = 0; c < class_count; ++c) {
    chance += own[c] * (lower + opponent[c] / 2);
    lower += opponent[c];
  }
  return chance;
}

}  // namespace alphapo::inline bot::thesis
