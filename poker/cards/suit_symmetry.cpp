#include "alphapo/poker/detail/suit_symmetry.h"

#include <algorithm>

#include "alphapo/poker/detail/combinations.h"

namespace alphapo::inline poker {

const SuitGroup& all_suit_renamings() {
  static const SuitGroup all = [] {
    SuitGroup group;
    SuitRenaming renaming;
    do {
      group.push_back(renaming);
    } while (std::next_permutation(renaming.to.begin(), renaming.to.end()));
    return group;
  }();
  return all;
}

SuitGroup keeping(SuitGroup group, CardSet cards) {
  std::erase_if(group, [&](const SuitRenaming& renaming) { return renaming(cards) != cards; });
  return group;
}

std::vector<Orbit> draws_up_to_symmetry(CardSet deck, int size, const SuitGroup& group) {
  std::vector<Orbit> orbits;
  for_each_combination(deck, size, [&](CardSet drawn) {
    int fixing = 0;
    for (const SuitRenaming& renaming : group) {
      const CardSet renamed = renaming(drawn);
      if (renamed.bits() < drawn.bits()) return;
      fixing += renamed == drawn ? 1 : 0;
    }
    orbits.push_back({drawn, static_cast<int>(group.size()) / std::max(fixing, 1)});
  });
  return orbits;
}

}  // namespace alphapo::inline poker
