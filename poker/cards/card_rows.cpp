#include "alphapo/poker/card_rows.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"

namespace alphapo {
namespace {

constexpr int fewest_cards = 5;
constexpr int most_cards = 7;
/// So many sets and values stay in the first-level cache between reading and ranking.
constexpr std::int64_t rows_a_batch = 1024;
constexpr std::int64_t rows_a_block = 64 * rows_a_batch;

/// Lies between two suits of a `CardSet`.
constexpr std::uint64_t stray_bit = 1U << rank_count;
/// For each byte, the bit of its card, or the stray one if it is no card.
constexpr std::array<std::uint64_t, 256> bit_or_stray = [] {
  std::array<std::uint64_t, 256> bits{};
  bits.fill(stray_bit);
  for (int index = 0; index < card_count; ++index) bits[index] = CardSet(Card::from_index(index)).bits();
  return bits;
}();

}  // namespace

CardRows::CardRows(std::span<const std::uint8_t> cards, int width) : cards_(cards), width_(width) {
  if (width < fewest_cards || width > most_cards)
    fail("a hand has from {} to {} cards, not {}", fewest_cards, most_cards, width);
  if (cards.size() % width != 0) fail("{} cards do not make whole hands of {}", cards.size(), width);
}

CardSet CardRows::set(std::int64_t row) const {
  CardSet cards;
  for (int place = 0; place < width_; ++place) take(row, place, cards);
  return cards;
}

FiveCards CardRows::five(std::int64_t row) const {
  FiveCards cards;
  if (width_ != std::ssize(cards)) fail("the classifier reads hands of 5 cards, not {}", width_);
  CardSet taken;
  for (int place = 0; place < width_; ++place) cards[place] = take(row, place, taken);
  return cards;
}

Card CardRows::take(std::int64_t row, int place, CardSet& taken) const {
  const int index = cards_[row * width_ + place];
  if (index >= card_count) fail("hand {}: {} is not a card; they go from 0 to {}", row, index, card_count - 1);
  const Card card = Card::from_index(index);
  if (taken.contains(card)) fail("hand {}: {} appears twice", row, to_string(card));
  taken |= card;
  return card;
}

/// What `set` gives for some rows, with one check for all of them. The sum of a row's bits is their union unless one of
/// them comes twice.
template <int Width>
void CardRows::read(std::int64_t first_row, std::span<CardSet> sets) const {
  const std::uint8_t* card = cards_.data() + first_row * Width;
  std::uint64_t repeats = 0;
  std::uint64_t all = 0;
  for (CardSet& cards : sets) {
    std::uint64_t sum = 0;
    std::uint64_t bits = 0;
    for (int place = 0; place < Width; ++place, ++card) {
      sum += bit_or_stray[*card];
      bits |= bit_or_stray[*card];
    }
    repeats |= sum ^ bits;
    all |= bits;
    cards = CardSet::from_bits(bits);
  }
  if (repeats == 0 && (all & stray_bit) == 0) return;
  for (std::int64_t row = 0; row < std::ssize(sets); ++row) sets[row] = set(first_row + row);  // names the fault
}

template <typename Number, typename Convert>
void CardRows::rank(std::span<Number> numbers, const Convert& convert, const Execution& execution) const {
  assert(std::ssize(numbers) == size());
  const Blocks blocks{size(), rows_a_block};
  parallel_for(blocks.count(), execution, "ranking", [&](std::int64_t block, int) {
    std::array<CardSet, rows_a_batch> sets;
    std::array<HandValue, rows_a_batch> all_values;
    for (std::int64_t row = blocks.begin(block); row < blocks.end(block); row += rows_a_batch) {
      const std::span batch = std::span(sets).first(std::min(rows_a_batch, blocks.end(block) - row));
      if (width_ == 5) read<5>(row, batch);
      if (width_ == 6) read<6>(row, batch);
      if (width_ == 7) read<7>(row, batch);
      const std::span values = std::span(all_values).first(batch.size());
      alphapo::evaluate(batch, values);
      std::ranges::transform(values, numbers.begin() + row, convert);
    }
  });
}

void CardRows::evaluate(std::span<std::int32_t> strengths, const Execution& execution) const {
  // This closes the gap of three bits above the kickers, which leaves 29 bits.
  const auto strength_of = [](HandValue value) { return value.bits() >> 16 << rank_count | value.kicker_ranks(); };
  rank(strengths, strength_of, execution);
}

void CardRows::classify(std::span<std::uint8_t> classes, const Execution& execution) const {
  const auto class_of = [](HandValue value) { return index_of(value.hand_class()); };
  rank(classes, class_of, execution);
}

}  // namespace alphapo
