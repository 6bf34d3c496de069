#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/poker/evaluator.h"
#include "alphapo/poker/internal/equity_methods.h"
#include "alphapo/poker/internal/rank_multisets.h"

namespace alphapo {

/// A hand as one suit sees it: two ranks, and whether each is of that suit.
struct HandInSuit {
  static constexpr int count = 91 * 4;

  /// With `suit` = -1 no card is of the suit.
  static std::uint16_t code(CardSet hand, int suit);
  explicit HandInSuit(std::uint16_t code);

  int rank_pair = 0;  ///< a `RankMultiset::index`
  std::array<int, 2> ranks{};
  unsigned suited_ranks = 0;
};

/// Counts the boards on which each set of players wins, without dealing them.
///
/// It first pretends that flushes do not exist, so that only the 6,175 multisets of ranks matter. Then, for each suit,
/// it moves the boards that give someone a flush in it, which are a set of ranks in that suit and at most two others.
class BoardCounter {
 public:
  explicit BoardCounter(const EquityProblem& problem);

  /// Adds `weight` times the counts without flushes, if `suit` is -1, or else the correction for that suit.
  void add(std::span<const std::uint16_t> hands, int suit, double weight, WinnerWeights& sum) const;

 private:
  using CardsLeft = std::array<int, rank_count>;
  struct Unsuited;

  /// The draws with some number of cards in the flush suit.
  struct FlushDraws {
    std::vector<unsigned> suited;      // masks of ranks
    std::vector<RankMultiset> others;  // the rest of the draw
    std::vector<std::uint16_t> whole;  // for each pair of the two, the index of all the ranks drawn
  };

  void correct_for_flushes(std::span<const HandInSuit> hands, int suit, CardsLeft left, const Unsuited& unsuited,
                           std::span<std::int64_t> counts) const;

  CardSet board_;
  CardSet live_;
  std::vector<RankMultiset> draws_;
  std::vector<std::vector<HandValue>> values_;  // by pair of ranks, then draw
  std::vector<FlushDraws> flush_draws_;         // by the number of suited cards
};

}  // namespace alphapo
