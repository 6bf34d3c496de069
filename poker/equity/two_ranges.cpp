#include "alphapo/poker/equity/two_ranges.h"

#include <utility>

namespace alphapo::inline poker {

TwoRanges::TwoRanges(const Range& first, const Range& second, CardSet board, CardSet dead)
    : board_(board), dead_(dead), symmetries_(keeping(keeping(all_suit_renamings(), board), dead)) {
  for (int hole = 0; hole < hole_count; ++hole) {
    if (first.weights[hole] == 0 && second.weights[hole] == 0) continue;
    hands_.push_back(all_holes[hole].cards());
    weights_[0].push_back(first.weights[hole]);
    weights_[1].push_back(second.weights[hole]);
  }
  for (const Range* const range : {&first, &second}) {
    const auto weight_of = [&](CardSet hand) { return range->weights[hole_index(hand)]; };
    symmetries_ = keeping_range(std::move(symmetries_), hands_, weight_of);
  }
}

std::vector<Orbit> TwoRanges::ways_to_finish() const {
  constexpr int complete = 5;
  return draws_up_to_symmetry(CardSet::full_deck() - board_ - dead_, complete - board_.size(), symmetries_);
}

}  // namespace alphapo::inline poker
