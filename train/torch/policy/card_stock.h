#pragma once

#include <cstdint>
#include <vector>

#include "alphapo/model/detail/open_cards.h"

namespace alphapo::inline train {

/// How a stock's cards were picked, to bring up hands that an honest deck deals too seldom.
enum class Rigging {
  none,
  /// From a part of the deck, to make a board that all players share. Its first cards then tell of those to come, so
  /// only the last street is fit to learn from.
  board,
  /// Every hand is about the best or the worst on the whole board. No range is like that, so the outcomes teach
  /// nothing, but the `plain_mistakes` do.
  holes,
};

/// The cards of one place in the batch. In hold'em it keeps a board and up to a dozen hands for many iterations, and
/// deals some of those hands each time. What the network reads of them is then worked out once, and yet no two hands of
/// a batch share a board.
class CardStock {
 public:
  /// The deal depends on the seed, the place and the iteration alone.
  DealtCards deal(const Rules& rules, std::uint64_t seed, int place, std::int64_t iteration, Rng& rng);

  Rigging rigging() const { return rigging_; }
  CardInputCache& inputs() { return inputs_; }

 private:
  void restock(const Rules& rules, Rng rng);

  std::int64_t number_ = -1;
  CardList board_;
  Rigging rigging_ = Rigging::none;
  std::vector<CardList> holes_;
  CardInputCache inputs_;
};

}  // namespace alphapo::inline train
