#include "alphapo/poker/internal/board_counter.h"

namespace alphapo {
namespace {

/// In how many ways the cards `left` in each rank give these ranks.
int ways_to_draw(const RankMultiset& draw, const std::array<int, rank_count>& left) {
  int ways = 1, orders = 1, copies = 0;
  for (int i = 0; i < draw.size; ++i) {
    copies = i > 0 && draw.ranks[i] == draw.ranks[i - 1] ? copies + 1 : 0;
    ways *= left[draw.ranks[i]] - copies;
    orders *= copies + 1;
  }
  return orders == 1 ? ways : ways / orders;
}

/// The flush that the ranks of one suit make; the lowest value if they are fewer than five.
HandValue flush_value(unsigned ranks) {
  static const std::vector<HandValue> values = [] {
    std::vector<HandValue> table(1 << rank_count);
    for (unsigned mask = 0; mask < table.size(); ++mask) {
      if (std::popcount(mask) >= 5 && std::popcount(mask) <= 7) table[mask] = evaluate(CardSet::from_bits(mask));
    }
    return table;
  }();
  return values[ranks];
}

}  // namespace

std::uint16_t HandInSuit::code(CardSet hand, int suit) {
  Card low = *hand.begin(), high = *++hand.begin();
  if (std::pair(low.rank(), low.suit() == suit) > std::pair(high.rank(), high.suit() == suit)) std::swap(low, high);
  return static_cast<std::uint16_t>(4 * RankMultiset().with(hand).index() + (low.suit() == suit ? 1 : 0) +
                                    (high.suit() == suit ? 2 : 0));
}

HandInSuit::HandInSuit(std::uint16_t code) : rank_pair(code / 4) {
  static const std::vector<RankMultiset> pairs = rank_multisets(2);
  ranks = {pairs[rank_pair].ranks[0], pairs[rank_pair].ranks[1]};
  suited_ranks = (code & 1U) << ranks[0] | (code >> 1 & 1U) << ranks[1];
}

/// For each draw, the best hand and its holders if flushes did not exist.
struct BoardCounter::Unsuited {
  std::vector<HandValue> best;
  std::vector<std::uint32_t> winners;
};

BoardCounter::BoardCounter(const EquityProblem& problem)
    : board_(problem.board),
      live_(problem.live()),
      draws_(rank_multisets(problem.cards_to_come())),
      values_(HandInSuit::count / 4),
      flush_draws_(problem.cards_to_come() + 1) {
  std::vector<CardSet> boards(draws_.size()), hands(draws_.size());
  std::ranges::transform(draws_, boards.begin(),
                         [&](const RankMultiset& draw) { return draw.with(board_).unsuited(); });
  for (const HoleList& player : problem.players) {
    for (const WeightedHole& hole : player) {
      const HandInSuit hand(HandInSuit::code(hole.cards, -1));
      if (!values_[hand.rank_pair].empty()) continue;
      // The board has two cards of a suit at most, so no two more make a flush. Each takes its rank's first free suit.
      hands = boards;
      for (const int rank : hand.ranks) {
        for (CardSet& cards : hands) {
          const std::uint64_t free = 0x0001'0001'0001'0001ULL << rank & ~cards.bits();
          cards |= CardSet::from_bits(free & (0 - free));
        }
      }
      values_[hand.rank_pair].resize(hands.size());
      evaluate(hands, values_[hand.rank_pair]);
    }
  }
  for (int suited = std::max(0, problem.cards_to_come() - 2); suited <= problem.cards_to_come(); ++suited) {
    FlushDraws& draws = flush_draws_[suited];
    draws.others = rank_multisets(problem.cards_to_come() - suited);
    for_each_combination(CardSet::from_bits(0x1fff), suited, [&](CardSet cards) {
      draws.suited.push_back(cards.suit_mask(0));
      for (const RankMultiset& others : draws.others)
        draws.whole.push_back(static_cast<std::uint16_t>(others.with(cards).index()));
    });
  }
}

void BoardCounter::add(std::span<const std::uint16_t> codes, int suit, double weight, WinnerWeights& sum) const {
  const std::vector<HandInSuit> hands(codes.begin(), codes.end());
  CardsLeft left{};
  for (const Card card : live_) ++left[card.rank()];
  Unsuited unsuited{std::vector<HandValue>(draws_.size()), std::vector<std::uint32_t>(draws_.size())};
  for (const HandInSuit& hand : hands) {
    for (const int rank : hand.ranks) --left[rank];
    const HandValue* const values = values_[hand.rank_pair].data();
    for (std::size_t d = 0; d < draws_.size(); ++d)
      unsuited.best[d] = values[d].bits() > unsuited.best[d].bits() ? values[d] : unsuited.best[d];
  }
  for (std::size_t p = 0; p < hands.size(); ++p) {
    const HandValue* const values = values_[hands[p].rank_pair].data();
    for (std::size_t d = 0; d < draws_.size(); ++d) unsuited.winners[d] |= values[d] == unsuited.best[d] ? 1U << p : 0;
  }

  std::vector<std::int64_t> counts(sum.size());
  if (suit < 0) {
    for (std::size_t d = 0; d < draws_.size(); ++d) counts[unsuited.winners[d]] += ways_to_draw(draws_[d], left);
  } else {
    correct_for_flushes(hands, suit, left, unsuited, counts);
  }
  for (std::size_t winners = 0; winners < sum.size(); ++winners)
    sum[winners] += weight * static_cast<double>(counts[winners]);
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
  for (int rank = 0; rank < rank_count; ++rank) left[rank] -= static_cast<int>(available >> rank & 1);

  std::vector<int> ways;
  for (int suited = std::max(0, 5 - most_held - std::popcount(on_board)); suited < std::ssize(flush_draws_); ++suited) {
    const FlushDraws& draws = flush_draws_[suited];
    ways.clear();
    for (const RankMultiset& others : draws.others) ways.push_back(ways_to_draw(others, left));
    for (std::size_t i = 0; i < draws.suited.size(); ++i) {
      if ((draws.suited[i] & ~available) != 0) continue;
      HandValue best_flush;
      unsigned holders = 0;
      for (std::size_t p = 0; p < hands.size(); ++p) {
        const HandValue flush = flush_value(on_board | draws.suited[i] | hands[p].suited_ranks);
        holders = (flush > best_flush ? 0 : holders) | (flush >= best_flush ? 1U << p : 0);
        best_flush = std::max(best_flush, flush);
      }
      const std::uint16_t* const whole = &draws.whole[i * ways.size()];
      std::int64_t gained = 0;
      for (std::size_t j = 0; j < ways.size(); ++j) {
        const int moved = ways[j] * static_cast<int>(unsuited.best[whole[j]].bits() < best_flush.bits());
        counts[unsuited.winners[whole[j]]] -= moved;
        gained += moved;
      }
      counts[holders] += gained;
    }
  }
}

}  // namespace alphapo
