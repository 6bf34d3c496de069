#pragma once

#include <functional>
#include <span>
#include <vector>

#include "alphapo/base/detail/large_vector.h"
#include "alphapo/base/execution.h"
#include "alphapo/model/lookahead.h"

namespace alphapo::inline model {

/// A verdict on every five-card hand, arranged for counting completions: each set of four cards has one cache line,
/// with the verdict for each fifth card. The verdicts on six cards and every seventh are then the maximum of 15 lines.
class VerdictTable {
 public:
  using Judge = std::function<std::vector<HandClass>(std::span<const FiveCards>)>;

  static constexpr int cache_line = 64;

  /// A class for each card, by `Card::index`; 0 for the set's own cards, which leaves any maximum as it is.
  struct alignas(cache_line) Row {
    std::array<std::uint8_t, cache_line> classes{};
  };

  VerdictTable(const Judge& judge, const Execution& execution);

  /// The final classes over every way to fill `known` up to seven cards.
  ClassFrequencies count_completions(CardSet known) const;
  /// The same for each of `all_holes`, in one walk over the seven-card hands.
  std::vector<ClassFrequencies> count_all_holes(const Execution& execution) const;

  /// Whether renaming the suits leaves every verdict as it is.
  bool ignores_suit_names() const;

 private:
  LargeVector<Row> rows_;  // by set of four cards
};

}  // namespace alphapo::inline model
