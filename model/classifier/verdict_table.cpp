#include "alphapo/model/classifier/verdict_table.h"

#include <algorithm>
#include <cassert>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/hole.h"

namespace alphapo::inline model {
namespace {

using Row = VerdictTable::Row;

/// A hand of this many cards lacks only its last, and one row has its verdict for every choice of that card.
constexpr int all_but_last = 6;

/// The place of four ascending cards among all such sets.
int row_of(int a, int b, int c, int d) { return a + choose(b, 2) + choose(c, 3) + choose(d, 4); }

/// The place of three ascending cards and one more. The clamps sort it in without a branch.
int row_with(int a, int b, int c, int extra) {
  const int first = std::min(a, extra);
  const int second = std::clamp(extra, a, b);
  const int third = std::clamp(extra, b, c);
  const int fourth = std::max(c, extra);
  return row_of(first, second, third, fourth);
}

void raise_to(Row& row, const Row other) {  // a copy cannot overlap `row`, so the loop becomes vector code
  for (std::size_t i = 0; i < row.classes.size(); ++i) row.classes[i] = std::max(row.classes[i], other.classes[i]);
}

/// Up to six cards, with the verdicts on them and on them with any one more.
struct Hand {
  Row with_card;          ///< for each other card: the best verdict on it and four of these
  std::uint8_t best = 0;  ///< the best verdict on five of these
  int size = 0;
  std::array<std::uint8_t, all_but_last + 1> cards{};  ///< ascending

  /// Visits the row of each three of the cards together with `card`.
  /// It must be inlined, or GCC drops a call whose visits only prefetch.
  template <typename Visit>
  [[gnu::always_inline]] void for_each_row(int card, const Visit& visit) const {
    for (int c = 2; c < size; ++c) {
      for (int b = 1; b < c; ++b) {
        for (int a = 0; a < b; ++a) visit(row_with(cards[a], cards[b], cards[c], card));
      }
    }
  }

  /// The sets of four that are new are those with `card` in them, so only their rows are read.
  Hand with(int card, const Row* rows) const {
    assert(size < all_but_last);
    Hand next;
    Row verdicts = with_card;
    for_each_row(card, [&](int row) { raise_to(verdicts, rows[row]); });
    next.with_card = verdicts;
    next.best = final_class(card);
    next.cards = cards;
    next.size = size + 1;
    int at = size;
    while (at > 0 && cards[at - 1] > card) {
      next.cards[at] = cards[at - 1];
      --at;
    }
    next.cards[at] = static_cast<std::uint8_t>(card);
    return next;
  }

  /// The best verdict on five of the cards and `card`: those five either leave it out, or hold it.
  std::uint8_t final_class(int card) const { return std::max(best, with_card.classes[card]); }
};

/// Counts the final classes when `hand` is filled from the cards of `unseen` below `limit`.
class CompletionCounter {
 public:
  CompletionCounter(const Row* rows, CardSet unseen) : rows_(rows) {
    for (int card = 0; card < card_count; ++card) unseen_[card] = unseen.contains(Card::from_index(card));
  }

  void count(const Hand& hand, int limit) {
    if (hand.size == all_but_last) return count_last_card(hand, limit);
    // Cards are added from the highest down, so each must leave room below it for those that follow.
    for (int card = all_but_last - hand.size; card < limit; ++card) {
      // The rows are scattered, and waiting for them one by one would take most of the time.
      const int ahead = card + prefetch_distance;
      if (ahead < limit) hand.for_each_row(ahead, [&](int row) { __builtin_prefetch(rows_ + row); });
      if (unseen_[card] != 0) count(hand.with(card, rows_), card);
    }
  }

  ClassFrequencies result() const { return frequencies_; }

 private:
  static constexpr int prefetch_distance = 4;  // in cards

  /// The ten counters share one word, so adding to them needs no trip through memory.
  void count_last_card(const Hand& hand, int limit) {
    constexpr int counter_bits = 6;
    constexpr int counter_mask = (1 << counter_bits) - 1;
    static_assert(card_count <= counter_mask && class_count * counter_bits <= 64);
    std::uint64_t packed = 0;
    for (int card = 0; card < limit; ++card) {
      packed += std::uint64_t{unseen_[card]} << (counter_bits * hand.final_class(card));
    }
    for (int c = 0; c < class_count; ++c) {
      frequencies_.counts[c] += static_cast<int>((packed >> (counter_bits * c)) & counter_mask);
    }
  }

  const Row* rows_;
  std::array<std::uint8_t, card_count> unseen_{};  // 1 or 0
  ClassFrequencies frequencies_;
};

void add(ClassFrequencies& sum, const ClassFrequencies& part) {
  for (int c = 0; c < class_count; ++c) sum.counts[c] += part.counts[c];
}

/// Walks seven-card hands from their highest card down, crediting each to the 21 starting hands within it.
/// A pair is credited at the level of its higher card, with a total for each lower card, rather than hand by hand.
class HoleCounter {
 public:
  using ByCard = std::array<ClassFrequencies, card_count>;

  explicit HoleCounter(const Row* rows) : rows_(rows), by_hole_(hole_count) {}

  /// Counts the completions of `hand` plus `card` by lower cards, and returns their total.
  /// `holding[x]` gains those of them that hold x, for x up to `card`.
  ClassFrequencies descend(const Hand& hand, int card, ByCard& holding) {
    const Hand next = hand.with(card, rows_);
    ClassFrequencies* const with_card = &by_hole_[choose(card, 2)];  // the holes with this high card, by their low one
    ClassFrequencies total;
    if (next.size == all_but_last) {
      for (int last = 0; last < card; ++last) {
        const int final_class = next.final_class(last);
        ++with_card[last].counts[final_class];
        ++holding[last].counts[final_class];
        ++total.counts[final_class];
      }
    } else {
      ByCard& below = scratch_[next.size];
      std::fill_n(below.begin(), card, ClassFrequencies());
      for (int lower = all_but_last - next.size; lower < card; ++lower) add(total, descend(next, lower, below));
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
    const Hand highest = Hand().with(top.high.index(), rows_);
    descend(highest, top.low.index(), holding);
    for (int card = 0; card <= top.low.index(); ++card)
      add(by_hole_[hole_index(Card::from_index(card), top.high)], holding[card]);
  }

  const std::vector<ClassFrequencies>& by_hole() const { return by_hole_; }

 private:
  const Row* rows_;
  std::vector<ClassFrequencies> by_hole_;
  std::array<ByCard, all_but_last> scratch_{};  // by the size of the hand
};

}  // namespace

VerdictTable::VerdictTable(const Judge& judge, const Execution& execution) : rows_(choose(card_count, 4)) {
  parallel_for(five_card_batches, execution, "classifying", [&](std::int64_t batch, int) {
    const std::vector<FiveCards> hands = five_card_batch(static_cast<int>(batch));
    const std::vector<HandClass> verdicts = judge(hands);
    for (std::size_t i = 0; i < hands.size(); ++i) {
      const int a = hands[i][0].index();
      const int b = hands[i][1].index();
      const int c = hands[i][2].index();
      const int d = hands[i][3].index();
      const int e = hands[i][4].index();
      assert(a < b && b < c && c < d && d < e);
      // Each card in turn is the fifth. A byte belongs to one hand, so no two threads write the same one.
      const auto verdict = static_cast<std::uint8_t>(verdicts[i]);
      rows_[row_of(a, b, c, d)].classes[e] = verdict;
      rows_[row_of(a, b, c, e)].classes[d] = verdict;
      rows_[row_of(a, b, d, e)].classes[c] = verdict;
      rows_[row_of(a, c, d, e)].classes[b] = verdict;
      rows_[row_of(b, c, d, e)].classes[a] = verdict;
    }
  });
}

ClassFrequencies VerdictTable::count_completions(CardSet known) const {
  Hand hand;
  for (const Card card : known) {
    if (hand.size == all_but_last) {  // all seven are known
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

}  // namespace alphapo::inline model
