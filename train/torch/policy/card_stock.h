#pragma once

#include <cstdint>
#include <vector>

#include "alphapo/model/detail/open_cards.h"

namespace alphapo::inline train {

/// The cards of one place in the batch. In hold'em it keeps a board and up to a dozen hands for many iterations, and
/// deals some of those hands each time. What the network reads of them is then worked out once, and yet no two hands of
/// a batch share a board.
class CardStock {
 public:
  /// The deal depends on the seed, the place and the iteration alone.
  DealtCards deal(const Rules& rules, std::uint64_t seed, int place, std::int64_t iteration, Rng& rng);

  /// Whether the board came from a part of the deck, to make one that all players share. Its first cards then tell of
  /// those to come, so only the last street is fit to learn from.
  bool is_rigged() const { return is_rigged_; }
  CardInputCache& inputs() { return inputs_; }

 private:
  void restock(const Rules& rules, Rng rng);

  std::int64_t number_ = -1;
  CardList board_;
  bool is_rigged_ = false;
  std::vector<CardList> holes_;
  CardInputCache inputs_;
};

}  // namespace alphapo::inline train
