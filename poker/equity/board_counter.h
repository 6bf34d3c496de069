#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/poker/detail/rank_multisets.h"
#include "alphapo/poker/equity/equity_methods.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo::inline poker {

/// Stands in for a suit, to look at ranks alone: no card is of it.
inline constexpr int no_suit = -1;

/// A hand as one suit sees it: two ranks, and whether each is of that suit.
struct HandInSuit {
  static constexpr int rank_pairs = choose(rank_count + 1, 2);  ///< pocket pairs included
  static constexpr int suit_patterns = 4;                       ///< each of the two cards is of the suit, or not
  static constexpr int count = rank_pairs * suit_patterns;

  /// A number below `count`, which two hands share if they look the same from `suit`.
  static std::uint16_t code(CardSet hand, int suit);
  explicit HandInSuit(std::uint16_t code);

  int rank_pair = 0;           ///< a `RankMultiset::index`
  std::array<int, 2> ranks{};  ///< the lower first
  unsigned suited_ranks = 0;   ///< a mask of those that are of the suit
};

/// Counts the boards on which each set of players wins, without dealing them.
///
/// It first pretends that flushes do not exist, so that only the 6,175 multisets of ranks matter. Then, for each suit,
/// it moves the boards that give someone a flush in it, which are a set of ranks in that suit and at most two others.
/// A flush needs three of the board's five cards, so no board has one in two suits, and the corrections add up.
///
/// A "draw" is the cards still to come, by their ranks alone.
class BoardCounter {
 public:
  explicit BoardCounter(const EquityProblem& problem);

  /// Adds `weight` times the counts without flushes, if `suit` is `no_suit`, or else the correction for that suit.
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

  /// What depends only on the number of cards to come.
  struct DrawTables {
    std::vector<RankMultiset> draws;
    std::vector<FlushDraws> flush_draws;  // by the number of suited cards
  };

  static FlushDraws list_flush_draws(int suited, int others);
  /// Made at the first call, and kept.
  static const DrawTables& tables_for(int to_come);

  Unsuited rank_without_flushes(std::span<const HandInSuit> hands) const;
  /// Moves each board on which a flush in `suit` wins from the winners without flushes to the holders of that flush.
  void correct_for_flushes(std::span<const HandInSuit> hands, int suit, CardsLeft left, const Unsuited& unsuited,
                           std::span<std::int64_t> counts) const;

  CardSet board_;
  CardSet live_;
  std::span<const RankMultiset> draws_;
  std::vector<std::vector<HandValue>> values_;  // without flushes: by pair of ranks, then draw
  std::span<const FlushDraws> flush_draws_;
};

}  // namespace alphapo::inline poker
