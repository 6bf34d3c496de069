#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "alphapo/poker/card.h"

namespace alphapo::inline poker {

/// A renaming of the suits: suit s becomes `to[s]`.
struct SuitRenaming {
  std::array<int, suit_count> to{0, 1, 2, 3};

  Card operator()(Card card) const { return {card.rank(), to[card.suit()]}; }
  CardSet operator()(CardSet cards) const {
    std::uint64_t bits = 0;
    for (int suit = 0; suit < suit_count; ++suit) bits |= std::uint64_t{cards.suit_mask(suit)} << (16 * to[suit]);
    return CardSet::from_bits(bits);
  }

  /// This renaming, followed by `next`.
  SuitRenaming then(const SuitRenaming& next) const {
    SuitRenaming both;
    for (int suit = 0; suit < suit_count; ++suit) both.to[suit] = next.to[to[suit]];
    return both;
  }
  SuitRenaming inverse() const {
    SuitRenaming back;
    for (int suit = 0; suit < suit_count; ++suit) back.to[to[suit]] = suit;
    return back;
  }
};

using SuitGroup = std::vector<SuitRenaming>;

/// All 24 renamings, the identity first.
const SuitGroup& all_suit_renamings();

/// Those of `group` that leave `cards` as they are.
SuitGroup keeping(SuitGroup group, CardSet cards);

/// Those of `group` that leave a range as it is. `weight_of(hand)` is the range, and all its hands must be in `hands`.
template <typename WeightOf>
SuitGroup keeping_range(SuitGroup group, std::span<const CardSet> hands, const WeightOf& weight_of) {
  std::erase_if(group, [&](const SuitRenaming& renaming) {
    return std::ranges::any_of(hands, [&](CardSet hand) { return weight_of(renaming(hand)) != weight_of(hand); });
  });
  return group;
}

/// One set that stands for all `count` sets that a group turns it into.
struct Orbit {
  CardSet cards;
  int count = 0;
};

/// The ways to draw `size` cards from `deck`, one for each orbit. The group must leave the deck as it is.
std::vector<Orbit> draws_up_to_symmetry(CardSet deck, int size, const SuitGroup& group);

}  // namespace alphapo::inline poker
