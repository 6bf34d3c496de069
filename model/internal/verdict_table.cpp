#include "alphapo/model/internal/verdict_table.h"

#include <algorithm>
#include <atomic>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/hole.h"

namespace alphapo {
namespace {

using Row = VerdictTable::Row;

/// The place of four ascending cards among all such sets.
int row_of(int a, int b, int c, int d) { return a + choose(b, 2) + choose(c, 3) + choose(d, 4); }

/// The place of three ascending cards and one more.
int row_with(int a, int b, int c, int extra) {
  const int low = std::min(a, extra), second = std::clamp(extra, a, b), third = std::clamp(extra, b, c);
  return row_of(low, second, third, std::max(c, extra));
}

void raise_to(Row& row, const Row other) {  // a copy cannot overlap `row`, so the loop becomes vector code
  for (std::size_t i = 0; i < row.classes.size(); ++i) row.classes[i] = std::max(row.classes[i], other.classes[i]);
}

/// Up to six cards, with the verdicts on them: on the best five of them, and on the best five that use each other card.
struct Hand {
  Row with_card;
  std::uint8_t best = 0;
  int size = 0;
  std::array<std::uint8_t, 7> cards{};  // ascending

  /// Visits the row of each three of the cards together with `card`.
  template <typename Visit>
  [[gnu::always_inline]] void for_each_row(int card,
                                           const Visit& visit) const {  // or GCC drops a visit that only prefetches
    for (int c = 2; c < size; ++c) {
      for (int b = 1; b < c; ++b) {
        for (int a = 0; a < b; ++a) visit(row_with(cards[a], cards[b], cards[c], card));
      }
    }
  }

  Hand with(int card, const Row* rows) const {
    Hand next;
    Row verdicts = with_card;
    for_each_row(card, [&](int row) { raise_to(verdicts, rows[row]); });
    next.with_card = verdicts;
    next.best = final_class(card);
    next.cards = cards;
    next.size = size + 1;
    int at = size;
    for (; at > 0 && cards[at - 1] > card; --at) next.cards[at] = cards[at - 1];
    next.cards[at] = static_cast<std::uint8_t>(card);
    return next;
  }

  std::uint8_t final_class(int card) const { return std::max(best, with_card.classes[card]); }
};

/// Counts the final classes when `hand` is filled from the cards of `unseen` below `limit`.
class CompletionCounter {
 public:
  CompletionCounter(const Row* rows, CardSet unseen) : rows_(rows) {
    for (int card = 0; card < card_count; ++card) unseen_[card] = unseen.contains(Card::from_index(card));
  }

  void count(const Hand& hand, int limit) {
    if (hand.size == 6) return count_last_card(hand, limit);
    for (int card = 6 - hand.size; card < limit; ++card) {
      // The rows are scattered, and waiting for them one by one would take most of the time.
      if (card + 4 < limit) hand.for_each_row(card + 4, [&](int row) { __builtin_prefetch(rows_ + row); });
      if (unseen_[card] != 0) count(hand.with(card, rows_), card);
    }
  }

  ClassFrequencies result() const { return frequencies_; }

 private:
  /// Ten six-bit counters in one word: adding to them needs no trip through memory.
  void count_last_card(const Hand& hand, int limit) {
    std::uint64_t packed = 0;
    for (int card = 0; card < limit; ++card) packed += std::uint64_t{unseen_[card]} << (6 * hand.final_class(card));
    for (int c = 0; c < class_count; ++c) frequencies_.counts[c] += static_cast<int>((packed >> (6 * c)) & 63);
  }

  const Row* rows_;
  std::array<std::uint8_t, card_count> unseen_{};
  ClassFrequencies frequencies_;
};

void add(ClassFrequencies& sum, const ClassFrequencies& part) {
  for (int c = 0; c < class_count; ++c) sum.counts[c] += part.counts[c];
}

/// Walks seven-card hands from their highest card down, crediting each to the 21 starting hands within it.
class HoleCounter {
 public:
  using ByCard = std::array<ClassFrequencies, card_count>;

  explicit HoleCounter(const Row* rows) : rows_(rows), by_hole_(hole_count) {}

  /// Counts the completions of `hand` plus `card` by lower cards, and returns their total.
  /// `holding[x]` gains those of them that hold x, for x up to `card`.
  ClassFrequencies descend(const Hand& hand, int card, ByCard& holding) {
    const Hand next = hand.with(card, rows_);
    ClassFrequencies* const with_card = &by_hole_[choose(card, 2)];
    ClassFrequencies total;
    if (next.size == 6) {
      for (int last = 0; last < card; ++last) {
        const int final_class = next.final_class(last);
        ++with_card[last].counts[final_class];
        ++holding[last].counts[final_class];
        ++total.counts[final_class];
      }
    } else {
      ByCard& below = scratch_[next.size];
      std::fill_n(below.begin(), card, ClassFrequencies());
      for (int lower = 6 - next.size; lower < card; ++lower) add(total, descend(next, lower, below));
      for (int lower = 0; lower < card; ++lower) {
        add(with_card[lower], below[lower]);
        add(holding[lower], below[lower]);
      }
    }
    add(holding[card], total);
    return total;
  }

  /// Counts the hands whose two highest cards are `top`.
  void count_under(Hole top) {
    ByCard holding{};
    descend(Hand().with(top.high.index(), rows_), top.low.index(), holding);
    for (int card = 0; card <= top.low.index(); ++card)
      add(by_hole_[hole_index(Card::from_index(card), top.high)], holding[card]);
  }

  const std::vector<ClassFrequencies>& by_hole() const { return by_hole_; }

 private:
  const Row* rows_;
  std::vector<ClassFrequencies> by_hole_;
  std::array<ByCard, 6> scratch_{};
};

}  // namespace

VerdictTable::VerdictTable(const Judge& judge, const Execution& execution) : rows_(choose(card_count, 4)) {
  parallel_for(five_card_batches, execution, "classifying", [&](std::int64_t batch, int) {
    const std::vector<FiveCards> hands = five_card_batch(static_cast<int>(batch));
    const std::vector<HandClass> verdicts = judge(hands);
    for (std::size_t i = 0; i < hands.size(); ++i) {
      const int a = hands[i][0].index(), b = hands[i][1].index(), c = hands[i][2].index(), d = hands[i][3].index(),
                e = hands[i][4].index();
      rows_[row_of(b, c, d, e)].classes[a] = rows_[row_of(a, c, d, e)].classes[b] =
          rows_[row_of(a, b, d, e)].classes[c] = rows_[row_of(a, b, c, e)].classes[d] =
              rows_[row_of(a, b, c, d)].classes[e] = static_cast<std::uint8_t>(verdicts[i]);
    }
  });
}

ClassFrequencies VerdictTable::count_completions(CardSet known) const {
  Hand hand;
  for (const Card card : known) {
    if (hand.size == 6) {
      ClassFrequencies only;
      only.counts[hand.final_class(card.index())] = 1;
      return only;
    }
    hand = hand.with(card.index(), rows_.data());
  }
  CompletionCounter counter(rows_.data(), CardSet::full_deck() - known);
  counter.count(hand, card_count);
  return counter.result();
}

std::vector<ClassFrequencies> VerdictTable::count_all_holes(const Execution& execution) const {
  std::vector<PerWorker<HoleCounter>> counters(execution.thread_count(), {HoleCounter(rows_.data())});
  parallel_for(hole_count, execution, "counting", [&](std::int64_t index, int worker) {
    counters[worker].value.count_under(all_holes[hole_count - 1 - index]);  // the longest first
  });
  std::vector<ClassFrequencies> by_hole(hole_count);
  for (const auto& [counter] : counters) {
    for (int hole = 0; hole < hole_count; ++hole) add(by_hole[hole], counter.by_hole()[hole]);
  }
  return by_hole;
}

bool VerdictTable::ignores_suit_names() const {
  const auto verdict_on = [&](const FiveCards& hand) {
    return rows_[row_of(hand[0].index(), hand[1].index(), hand[2].index(), hand[3].index())].classes[hand[4].index()];
  };
  // A swap and a rotation generate every renaming.
  for (const std::array<int, suit_count> renaming : {std::array{1, 0, 2, 3}, std::array{1, 2, 3, 0}}) {
    for (int batch = 0; batch < five_card_batches; ++batch) {
      for (const FiveCards& hand : five_card_batch(batch)) {
        FiveCards renamed = hand;
        for (Card& card : renamed) card = Card(card.rank(), renaming[card.suit()]);
        std::sort(renamed.begin(), renamed.end());
        if (verdict_on(hand) != verdict_on(renamed)) return false;
      }
    }
  }
  return true;
}

}  // namespace alphapo
