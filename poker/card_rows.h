#pragma once

#include <cstdint>
#include <span>

#include "alphapo/base/execution.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo {

/// Hands as other programs hold them: an array with a row for each, in which a card is its `Card::index`.
class CardRows {
 public:
  /// The bytes must outlive it. Throws unless a row has five to seven cards, and the rows are whole.
  CardRows(std::span<const std::uint8_t> cards, int width);

  std::int64_t size() const { return std::ssize(cards_) / width_; }
  int width() const { return width_; }

  /// These throw, naming the row, if it repeats a card or has a number that is no card.
  CardSet set(std::int64_t row) const;
  /// In the row's order. It must have five cards.
  FiveCards five(std::int64_t row) const;

  /// These throw as `set` does, and need a place for each row. A strength orders hands as their `HandValue` does, and
  /// is small enough that the difference of two cannot overflow.
  void evaluate(std::span<std::int32_t> strengths, const Execution& execution = {}) const;
  /// Gives each class's index.
  void classify(std::span<std::uint8_t> classes, const Execution& execution = {}) const;

 private:
  Card take(std::int64_t row, int place, CardSet& taken) const;
  template <typename Number, typename Convert>
  void rank(std::span<Number> numbers, const Convert& convert, const Execution& execution) const;
  template <int Width>
  void read(std::int64_t first_row, std::span<CardSet> sets) const;

  std::span<const std::uint8_t> cards_;
  int width_;
};

}  // namespace alphapo
