#include "alphapo/model/strategy/runout_scores.h"

#include <array>
#include <cassert>
#include <cstring>

#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/detail/rank_multisets.h"

namespace alphapo::inline model {
namespace {

constexpr int flush_length = 5;
constexpr int fewest_suited_on_board = flush_length - 2;
constexpr HandValue below_every_flush(HandValue::flush, 0, 0);

using ByRank = std::array<std::int16_t, rank_count>;

/// A number for each rank, and three spare ones, which the processor works on all at once.
using RankLanes = std::int16_t __attribute__((vector_size(32)));

/// Sixteen lanes from `rank_count - high` on have all bits set for the ranks below `high`, and none for the others.
constexpr std::array<std::int16_t, 2 * rank_count + 3> sliding_mask{-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1};

/// The place of two ranks among the 91 such pairs, for `low <= high`.
constexpr int pair_index(int low, int high) { return high * (high + 1) / 2 + low; }

/// Rounded up to whole vectors of the batch evaluator.
constexpr int rank_pair_slots = 96;

CardSet cards_of_rank(int rank) { return CardSet::from_bits(0x0001'0001'0001'0001ULL << rank); }
CardSet lowest_card(CardSet cards) { return CardSet::from_bits(cards.bits() & -cards.bits()); }

/// The number of cards in each suit, in that suit's 16 bits. Adding the tallies of two sets gives that of their union.
std::uint64_t suit_tally(Card card) { return std::uint64_t{1} << (16 * card.suit()); }

/// The cards of the suit in which a full board allows a flush, or none.
CardSet flush_suit(std::uint64_t tally) {
  constexpr std::uint64_t every_suit = 0x0001'0001'0001'0001;
  constexpr int flag_bit = 3;  // which a count reaches, after the addition, if it is high enough
  const std::uint64_t flags =
      (tally + ((1 << flag_bit) - fewest_suited_on_board) * every_suit) >> flag_bit & every_suit;
  return CardSet::from_bits(flags * 0xffff);
}

/// What an opponent can hold on the full boards that share five ranks.
class Opponents {
 public:
  /// `unseen` counts the cards of each rank that are neither on the board nor in our hand.
  Opponents(const RankMultiset& board_ranks, const ByRank& unseen) : unseen_(unseen) {
    // No suit has more than two cards of this board, so no two others make a flush with it.
    const CardSet board = board_ranks.unsuited();
    std::array<CardSet, rank_count> one;
    std::array<CardSet, rank_pair_slots> hands;
    for (int high = 0; high < rank_count; ++high) {
      const CardSet spare = cards_of_rank(high) - board;
      one[high] = lowest_card(spare);
      for (int low = 0; low < high; ++low) hands[pair_index(low, high)] = board | one[low] | one[high];
      hands[pair_index(high, high)] = board | one[high] | lowest_card(spare - one[high]);
    }
    evaluate(hands, unsuited_values_);
  }

  /// `suited` are the board's cards of its flush suit, and `unseen_suited` the unseen ones. Both may be empty.
  int score(HandValue own, CardSet suited, CardSet unseen_suited) {
    compare_with(own);
    if (suited.empty()) return score_without_flushes_;
    const int missing = flush_length - suited.size();
    return score_against_plain_hands(missing, unseen_suited) +
           score_against_flushes(own, missing, suited, unseen_suited);
  }

 private:
  /// Our value seldom changes with the suits, so the last comparison is kept.
  void compare_with(HandValue own) {
    if (own == compared_) return;
    compared_ = own;
    for (int i = 0; i < rank_pair_slots; ++i)
      points_[i] = static_cast<std::int16_t>(showdown_points(own, unsuited_values_[i]));
    score_without_flushes_ = score_by_ranks(unseen_);
  }

  /// Against every two of the cards that `counts` lists, as if there were no flushes.
  int score_by_ranks(const ByRank& counts) const {
    int sum = 0;
    RankLanes with_higher_card{};  // by the lower rank
    for (int high = 0; high < rank_count; ++high) {
      RankLanes row;  // it runs on into the next rows, which the mask cuts off
      std::memcpy(&row, &points_[pair_index(0, high)], sizeof row);
      RankLanes mask;
      std::memcpy(&mask, &sliding_mask[rank_count - high], sizeof mask);
      with_higher_card += (row & mask) * counts[high];
      sum += choose(counts[high], 2) * points_[pair_index(high, high)];
    }
    for (int low = 0; low < rank_count; ++low) sum += counts[low] * with_higher_card[low];
    return sum;
  }

  /// Against the hands that lack the `missing` cards of a flush.
  int score_against_plain_hands(int missing, CardSet unseen_suited) const {
    if (missing == 0) return 0;
    ByRank suited{};
    for (const Card card : unseen_suited) suited[card.rank()] = 1;
    if (missing == 2) return score_without_flushes_ - score_by_ranks(suited);
    ByRank offsuit;
    for (int rank = 0; rank < rank_count; ++rank)
      offsuit[rank] = static_cast<std::int16_t>(unseen_[rank] - suited[rank]);
    return score_by_ranks(offsuit);
  }

  /// Against the other hands. Seven cards with a flush hold nothing better outside its suit.
  static int score_against_flushes(HandValue own, int missing, CardSet suited, CardSet unseen_suited) {
    if (own < below_every_flush) return 0;
    constexpr int unseen_cards = card_count - 7;
    const int offsuit = unseen_cards - unseen_suited.size();
    int sum = missing == 0 ? choose(offsuit, 2) * showdown_points(own, evaluate(suited)) : 0;
    for (CardSet rest = unseen_suited; !rest.empty();) {
      const CardSet with_one = suited | lowest_card(rest);
      rest = rest - with_one;
      if (missing <= 1) sum += offsuit * showdown_points(own, evaluate(with_one));
      for (CardSet others = rest; !others.empty(); others = others - lowest_card(others))
        sum += showdown_points(own, evaluate(with_one | lowest_card(others)));
    }
    return sum;
  }

  ByRank unseen_;
  std::array<HandValue, rank_pair_slots> unsuited_values_;  // by `pair_index`
  HandValue compared_;                                      // at first a value that no hand has
  std::array<std::int16_t, rank_pair_slots> points_;        // of that value against each of those
  int score_without_flushes_ = 0;
};

/// Collects the scores of one hand, for the runouts of one choice of ranks at a time.
class RunoutScorer {
 public:
  RunoutScorer(CardSet hole, CardSet board)
      : hole_(hole), board_(board), unseen_(CardSet::full_deck() - hole - board), ranks_(RankMultiset().with(board)) {
    for (const Card card : unseen_) ++unseen_counts_[card.rank()];
    for (const Card card : board) tally_ += suit_tally(card);
  }

  void add_rivers(int rank) {
    for (const Card river : unseen_& cards_of_rank(rank)) note(river, suit_tally(river));
    score_noted({rank});
  }

  void add_turns_and_rivers(int low, int high) {
    CardSet rivers = unseen_ & cards_of_rank(high);
    for (const Card turn : unseen_& cards_of_rank(low)) {
      rivers = rivers - turn;  // so that two cards of one rank come in one order only
      for (const Card river : rivers) note(turn | river, suit_tally(turn) + suit_tally(river));
    }
    score_noted({low, high});
  }

  std::vector<RunoutScore> take_scores() { return std::move(scores_); }

 private:
  /// Full boards with the same ranks and the same cards of a flush suit, which all score alike.
  struct Kind {
    CardSet example;
    CardSet suit;
    int runouts = 0;
  };

  void note(CardSet runout, std::uint64_t runout_tally) {
    const CardSet board = board_ | runout;
    const CardSet suit = flush_suit(tally_ + runout_tally);
    for (Kind& kind : kinds_) {
      if ((kind.example & kind.suit) != (board & suit)) continue;
      ++kind.runouts;
      return;
    }
    kinds_.push_back({board, suit, 1});
  }

  void score_noted(std::initializer_list<int> runout_ranks) {
    if (kinds_.empty()) return;
    RankMultiset ranks = ranks_;
    ByRank unseen_counts = unseen_counts_;
    for (const int rank : runout_ranks) {
      ranks = ranks.with(rank);
      --unseen_counts[rank];
    }
    Opponents opponents(ranks, unseen_counts);
    for (const Kind& kind : kinds_) {
      const CardSet known = hole_ | kind.example;
      scores_.push_back({opponents.score(evaluate(known), kind.example & kind.suit, kind.suit - known), kind.runouts});
    }
    kinds_.clear();
  }

  CardSet hole_;
  CardSet board_;
  CardSet unseen_;
  RankMultiset ranks_;  // of the board
  ByRank unseen_counts_{};
  std::uint64_t tally_ = 0;  // of the board
  std::vector<Kind> kinds_;
  std::vector<RunoutScore> scores_;
};

}  // namespace

std::vector<RunoutScore> runout_scores(CardSet hole, CardSet board) {
  assert(board.size() == 3 || board.size() == 4);
  RunoutScorer scorer(hole, board);
  for (int high = 0; high < rank_count; ++high) {
    if (board.size() == 4) {
      scorer.add_rivers(high);
    } else {
      for (int low = 0; low <= high; ++low) scorer.add_turns_and_rivers(low, high);
    }
  }
  return scorer.take_scores();
}

}  // namespace alphapo::inline model
