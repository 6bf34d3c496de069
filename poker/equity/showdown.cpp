#include "alphapo/poker/detail/showdown.h"

#include <algorithm>
#include <cassert>

#include "alphapo/poker/hole.h"

namespace alphapo::inline poker {
namespace {

// The hash table of the different values on one board.
constexpr int cell_bits = 10;
constexpr unsigned cell_count = 1 << cell_bits;
constexpr unsigned cell_mask = cell_count - 1;

/// Multiplying by 2^32 over the golden ratio stirs every bit of the value into the top ones.
unsigned first_cell(std::uint32_t value) {
  constexpr std::uint32_t golden = 0x9e3779b1;
  return (value * golden) >> (32 - cell_bits);
}

std::vector<CardSet> every_hole() {
  std::vector<CardSet> holes(hole_count);
  std::ranges::transform(all_holes, holes.begin(), &Hole::cards);
  return holes;
}

}  // namespace

HandSlots::HandSlots(CardSet hand) {
  assert(hand.size() == 1 || hand.size() == 2);
  CardSet::Iterator card = hand.begin();
  first = static_cast<std::uint8_t>((*card).index());
  ++card;
  const bool lone_card = card == hand.end();
  second = static_cast<std::uint8_t>(lone_card ? card_count + first : (*card).index());
}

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

Showdown::Showdown() : Showdown(every_hole()) {}

void Showdown::rank(CardSet board) {
  // Every hand is written, and one that clashes with the board is then overwritten, which spares a branch.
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
  // Count the hands of each value. A cell is free while its count is 0.
  std::array<std::uint32_t, cell_count> value_in;
  std::array<std::uint16_t, cell_count> count{};
  distinct_.clear();
  for (int i = 0; i < size_; ++i) {
    const std::uint32_t value = values_[i].bits();
    unsigned cell = first_cell(value);
    while (count[cell] != 0 && value_in[cell] != value) cell = (cell + 1) & cell_mask;
    if (count[cell] == 0) {
      value_in[cell] = value;
      distinct_.push_back((std::uint64_t{value} << cell_bits) | cell);  // sorts by value, and remembers the cell
      assert(distinct_.size() < cell_count && "the search above needs a free cell to stop at");
    }
    ++count[cell];
    cell_of_[i] = static_cast<std::uint16_t>(cell);
  }
  std::sort(distinct_.begin(), distinct_.end());

  // Give each value a run of places, weakest first.
  std::array<std::uint16_t, cell_count> next_place;
  tie_ends_.clear();
  int placed = 0;
  for (const std::uint64_t entry : distinct_) {
    const unsigned cell = entry & cell_mask;
    next_place[cell] = static_cast<std::uint16_t>(placed);
    placed += count[cell];
    tie_ends_.push_back(placed);
  }
  assert(placed == size_);

  // Put each hand in the next place of its value's run.
  for (int i = 0; i < size_; ++i) {
    const int cell = cell_of_[i];
    const int place = next_place[cell];
    ++next_place[cell];
    order_[place] = allowed_[i];
    ordered_slots_[place] = candidate_slots_[allowed_[i]];
  }
}

}  // namespace alphapo::inline poker
