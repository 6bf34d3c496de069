#include "alphapo/poker/detail/showdown.h"

#include <algorithm>

#include "alphapo/poker/hole.h"

namespace alphapo {

HandSlots::HandSlots(CardSet hand)
    : first(static_cast<std::uint8_t>((*hand.begin()).index())),
      second(static_cast<std::uint8_t>(hand.size() == 1 ? card_count + first : (*++hand.begin()).index())) {}

Showdown::Showdown(std::vector<CardSet> candidates)
    : candidates_(std::move(candidates)),
      order_(candidates_.size()),
      ordered_slots_(candidates_.size()),
      allowed_(candidates_.size()),
      full_hands_(candidates_.size()),
      values_(candidates_.size()),
      cell_of_(candidates_.size()) {
  for (const CardSet hand : candidates_) candidate_slots_.emplace_back(hand);
}

Showdown::Showdown()
    : Showdown([] {
        std::vector<CardSet> holes(hole_count);
        std::ranges::transform(all_holes, holes.begin(), &Hole::cards);
        return holes;
      }()) {}

void Showdown::rank(CardSet board) {
  std::size_t size = 0;
  for (std::size_t i = 0; i < candidates_.size(); ++i) {
    const CardSet hand = candidates_[i];
    allowed_[size] = static_cast<std::uint16_t>(i);
    full_hands_[size] = hand | board;
    size += hand.intersects(board) ? 0 : 1;
  }
  size_ = static_cast<int>(size);
  evaluate(std::span(full_hands_).first(size), std::span(values_).first(size));
  sort_by_value();
}

/// A board leaves at most a few hundred different values, so only those are sorted, and the hands are counted into
/// place.
void Showdown::sort_by_value() {
  constexpr int cell_bits = 10;
  constexpr unsigned cell_mask = (1 << cell_bits) - 1;
  std::array<std::uint32_t, cell_mask + 1> value_in;
  std::array<std::uint16_t, cell_mask + 1> count{};
  distinct_.clear();
  for (int i = 0; i < size_; ++i) {
    const std::uint32_t value = values_[i].bits();
    unsigned cell = value * 0x9e3779b1U >> (32 - cell_bits);
    while (count[cell] != 0 && value_in[cell] != value) cell = (cell + 1) & cell_mask;
    if (count[cell]++ == 0) {
      value_in[cell] = value;
      distinct_.push_back(std::uint64_t{value} << cell_bits | cell);
    }
    cell_of_[i] = static_cast<std::uint16_t>(cell);
  }
  std::sort(distinct_.begin(), distinct_.end());

  std::array<std::uint16_t, cell_mask + 1> next_place;
  tie_ends_.clear();
  int placed = 0;
  for (const std::uint64_t entry : distinct_) {
    next_place[entry & cell_mask] = static_cast<std::uint16_t>(placed);
    tie_ends_.push_back(placed += count[entry & cell_mask]);
  }
  for (int i = 0; i < size_; ++i) {
    const int place = next_place[cell_of_[i]]++;
    order_[place] = allowed_[i];
    ordered_slots_[place] = candidate_slots_[allowed_[i]];
  }
}

}  // namespace alphapo
