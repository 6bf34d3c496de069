#include "alphapo/poker/equity/board_counter.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <mutex>
#include <utility>

namespace alphapo::inline poker {
namespace {

constexpr int flush_size = 5;
constexpr int hole_size = 2;
constexpr int most_cards = 7;
constexpr unsigned all_ranks = (1U << rank_count) - 1;
constexpr std::uint64_t deuce_of_every_suit = 0x0001'0001'0001'0001;

// The two low bits of a `HandInSuit::code`.
constexpr unsigned low_is_suited = 1;
constexpr unsigned high_is_suited = 2;

/// In how many ways the cards `left` in each rank give these ranks.
///
/// Taking k cards of a rank that has n gives n (n - 1) ... (n - k + 1) / k! ways. Equal ranks are neighbours in the
/// draw, so each card adds one factor above the line and one below. A rank that runs out gives a factor of 0.
int ways_to_draw(const RankMultiset& draw, const std::array<int, rank_count>& left) {
  int ordered_ways = 1;
  int orders = 1;
  int earlier_copies = 0;
  for (int i = 0; i < draw.size; ++i) {
    const bool repeats = i > 0 && draw.ranks[i] == draw.ranks[i - 1];
    earlier_copies = repeats ? earlier_copies + 1 : 0;
    ordered_ways *= left[draw.ranks[i]] - earlier_copies;
    orders *= earlier_copies + 1;
  }
  return orders == 1 ? ordered_ways : ordered_ways / orders;  // a division is slow, and often not needed
}

/// The flush that the ranks of one suit make; the lowest value if they are fewer than five.
HandValue flush_value(unsigned ranks) {
  static const std::vector<HandValue> values = [] {
    std::vector<HandValue> table(all_ranks + 1);
    for (unsigned mask = 0; mask <= all_ranks; ++mask) {
      const int size = std::popcount(mask);
      if (size >= flush_size && size <= most_cards) table[mask] = evaluate(CardSet::from_bits(mask));
    }
    return table;
  }();
  assert(ranks <= all_ranks);
  return values[ranks];
}

/// The value of each board together with two cards of these ranks, in suits that make no flush.
///
/// A board from `RankMultiset::unsuited` has at most two cards of a suit, so no two more make a flush, and each can
/// take the first suit that is free in its rank. If none is, the value is wrong, but such a board is drawn in no ways.
std::vector<HandValue> values_without_flushes(std::vector<CardSet> boards, std::array<int, 2> ranks) {
  for (const int rank : ranks) {
    for (CardSet& cards : boards) {
      const std::uint64_t free = (deuce_of_every_suit << rank) & ~cards.bits();
      const std::uint64_t first_free = free & (0 - free);  // only the lowest bit is set in both
      cards |= CardSet::from_bits(first_free);
    }
  }
  std::vector<HandValue> values(boards.size());
  evaluate(boards, values);
  return values;
}

struct BestFlush {
  HandValue value;       ///< the lowest value if nobody has a flush
  unsigned holders = 0;  ///< a mask of players
};

/// `board_ranks` are the board's ranks in the suit.
BestFlush best_flush(std::span<const HandInSuit> hands, unsigned board_ranks) {
  BestFlush best;
  for (std::size_t player = 0; player < hands.size(); ++player) {
    const HandValue flush = flush_value(board_ranks | hands[player].suited_ranks);
    // Selections rather than branches, which could not be predicted.
    const unsigned not_beaten = flush > best.value ? 0 : best.holders;
    const unsigned newcomer = flush >= best.value ? 1U << player : 0;
    best.holders = not_beaten | newcomer;
    best.value = std::max(best.value, flush);
  }
  return best;
}

}  // namespace

std::uint16_t HandInSuit::code(CardSet hand, int suit) {
  assert(hand.size() == hole_size);
  CardSet::Iterator card = hand.begin();
  Card low = *card;
  ++card;
  Card high = *card;
  // In a pocket pair the card of the suit counts as the higher, so that the pair has one code and not two.
  const auto order = [suit](Card which) { return std::pair(which.rank(), which.suit() == suit); };
  if (order(low) > order(high)) std::swap(low, high);

  unsigned pattern = 0;
  if (low.suit() == suit) pattern |= low_is_suited;
  if (high.suit() == suit) pattern |= high_is_suited;
  const int rank_pair = low.rank() + choose(high.rank() + 1, 2);
  assert(rank_pair == RankMultiset().with(hand).index());
  return static_cast<std::uint16_t>(suit_patterns * rank_pair + pattern);
}

HandInSuit::HandInSuit(std::uint16_t code) : rank_pair(code / suit_patterns) {
  assert(code < count);
  static const std::vector<RankMultiset> pairs = rank_multisets(hole_size);
  ranks = {pairs[rank_pair].ranks[0], pairs[rank_pair].ranks[1]};
  if ((code & low_is_suited) != 0) suited_ranks |= 1U << ranks[0];
  if ((code & high_is_suited) != 0) suited_ranks |= 1U << ranks[1];
}

/// For each draw, the best hand and its holders if flushes did not exist.
struct BoardCounter::Unsuited {
  std::vector<HandValue> best;
  std::vector<std::uint32_t> winners;  ///< masks of players
};

BoardCounter::BoardCounter(const EquityProblem& problem)
    : board_(problem.board),
      live_(problem.live()),
      draws_(tables_for(problem.cards_to_come()).draws),
      values_(HandInSuit::rank_pairs),
      flush_draws_(tables_for(problem.cards_to_come()).flush_draws) {
  std::vector<CardSet> boards;
  boards.reserve(draws_.size());
  for (const RankMultiset& draw : draws_) boards.push_back(draw.with(board_).unsuited());
  for (const HoleList& player : problem.players) {
    for (const WeightedHole& hole : player) {
      const HandInSuit hand(HandInSuit::code(hole.cards, no_suit));
      if (values_[hand.rank_pair].empty()) values_[hand.rank_pair] = values_without_flushes(boards, hand.ranks);
    }
  }
}

const BoardCounter::DrawTables& BoardCounter::tables_for(int to_come) {
  constexpr int board_size = 5;
  static std::array<DrawTables, board_size + 1> tables;
  static std::array<std::once_flag, board_size + 1> made;
  std::call_once(made[to_come], [to_come] {
    tables[to_come].draws = rank_multisets(to_come);
    tables[to_come].flush_draws.resize(to_come + 1);
    // A flush needs three of the board's five cards, so at most two of those to come are of other suits.
    constexpr int most_others = 2;
    for (int suited = std::max(0, to_come - most_others); suited <= to_come; ++suited)
      tables[to_come].flush_draws[suited] = list_flush_draws(suited, to_come - suited);
  });
  return tables[to_come];
}

BoardCounter::FlushDraws BoardCounter::list_flush_draws(int suited, int others) {
  FlushDraws draws;
  draws.others = rank_multisets(others);
  const CardSet clubs = CardSet::from_bits(all_ranks);  // only their ranks are kept, so they stand for any suit
  for_each_combination(clubs, suited, [&](CardSet cards) {
    draws.suited.push_back(cards.suit_mask(0));
    for (const RankMultiset& rest : draws.others) {
      draws.whole.push_back(static_cast<std::uint16_t>(rest.with(cards).index()));
    }
  });
  return draws;
}

void BoardCounter::add(std::span<const std::uint16_t> codes, int suit, double weight, WinnerWeights& sum) const {
  assert(sum.size() == std::size_t{1} << codes.size());
  const std::vector<HandInSuit> hands(codes.begin(), codes.end());
  CardsLeft left{};
  for (const Card card : live_) ++left[card.rank()];
  for (const HandInSuit& hand : hands) {
    for (const int rank : hand.ranks) --left[rank];
  }
  const Unsuited unsuited = rank_without_flushes(hands);

  std::vector<std::int64_t> counts(sum.size());
  if (suit == no_suit) {
    for (std::size_t draw = 0; draw < draws_.size(); ++draw) {
      counts[unsuited.winners[draw]] += ways_to_draw(draws_[draw], left);
    }
  } else {
    correct_for_flushes(hands, suit, left, unsuited, counts);
  }
  for (std::size_t winners = 0; winners < sum.size(); ++winners) {
    sum[winners] += weight * static_cast<double>(counts[winners]);
  }
}

/// The inner loops run over the draws and have no branches, so that they become vector code.
BoardCounter::Unsuited BoardCounter::rank_without_flushes(std::span<const HandInSuit> hands) const {
  const std::size_t draw_count = draws_.size();
  std::vector<HandValue> best(draw_count);
  for (const HandInSuit& hand : hands) {
    assert(values_[hand.rank_pair].size() == draw_count);
    const HandValue* const values = values_[hand.rank_pair].data();
    for (std::size_t draw = 0; draw < draw_count; ++draw) {
      best[draw] = values[draw].bits() > best[draw].bits() ? values[draw] : best[draw];
    }
  }
  std::vector<std::uint32_t> winners(draw_count);
  for (std::size_t player = 0; player < hands.size(); ++player) {
    const HandValue* const values = values_[hands[player].rank_pair].data();
    for (std::size_t draw = 0; draw < draw_count; ++draw) {
      winners[draw] |= values[draw] == best[draw] ? 1U << player : 0;
    }
  }
  return {std::move(best), std::move(winners)};
}

void BoardCounter::correct_for_flushes(std::span<const HandInSuit> hands, int suit, CardsLeft left,
                                       const Unsuited& unsuited, std::span<std::int64_t> counts) const {
  const unsigned on_board = board_.suit_mask(suit);
  unsigned available = live_.suit_mask(suit);
  int most_held = 0;
  for (const HandInSuit& hand : hands) {
    available &= ~hand.suited_ranks;
    most_held = std::max(most_held, std::popcount(hand.suited_ranks));
  }
  // From here on, `left` counts the cards of the other three suits.
  for (int rank = 0; rank < rank_count; ++rank) left[rank] -= static_cast<int>((available >> rank) & 1);

  const int fewest_suited = std::max(0, flush_size - most_held - std::popcount(on_board));
  std::vector<int> ways;  // to draw each of `draws.others`
  for (int suited = fewest_suited; suited < std::ssize(flush_draws_); ++suited) {
    const FlushDraws& draws = flush_draws_[suited];
    assert(!draws.others.empty());
    ways.clear();
    for (const RankMultiset& others : draws.others) ways.push_back(ways_to_draw(others, left));

    for (std::size_t i = 0; i < draws.suited.size(); ++i) {
      if ((draws.suited[i] & ~available) != 0) continue;
      const BestFlush flush = best_flush(hands, on_board | draws.suited[i]);
      const std::uint16_t* const whole = &draws.whole[i * ways.size()];
      std::int64_t gained = 0;
      for (std::size_t j = 0; j < ways.size(); ++j) {
        // A full house or quads may still beat the flush, and then nothing moves. The two cannot tie.
        const int draw = whole[j];
        const bool flush_wins = unsuited.best[draw].bits() < flush.value.bits();
        const int moved = ways[j] * static_cast<int>(flush_wins);
        counts[unsuited.winners[draw]] -= moved;
        gained += moved;
      }
      counts[flush.holders] += gained;
    }
  }
}

}  // namespace alphapo::inline poker
