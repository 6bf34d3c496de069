#include "alphapo/poker/detail/runout_counts.h"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <utility>

#include "alphapo/poker/detail/combinations.h"

namespace alphapo::inline poker::runout_counts {
namespace {

/// The place of two cards among all the pairs.
int pair_of(int low, int high) {
  assert(low < high);
  return choose(high, 2) + low;
}

Outcomes outcome(HandValue own, HandValue other) {
  const Outcomes won = own > other ? one_win : 0;
  const Outcomes lost = own < other ? one_loss : 0;
  return won + lost;
}

void count_on_river(const Values& values, Outcomes* sums) {
  const int hands = choose(values.unseen, 2);
  for (int hand = 0; hand < hands; ++hand) sums[hand] = outcome(values.own[0], values.opponent[hand]);
}

/// Of three cards a < b < c, any one is the river and the other two are the opponent's hand.
void count_on_turn(const Values& values, Outcomes* sums) {
  const HandValue* const own = values.own.data();
  const HandValue* opponent = values.opponent.data();
  for (int c = 2; c < values.unseen; ++c) {
    for (int b = 1; b < c; ++b) {
      for (int a = 0; a < b; ++a) {
        const HandValue other = opponent[a];
        sums[pair_of(a, b)] += outcome(own[c], other);
        sums[pair_of(a, c)] += outcome(own[b], other);
        sums[pair_of(b, c)] += outcome(own[a], other);
      }
      opponent += b;
    }
  }
}

/// Four numbers that go through the arithmetic together. A comparison gives all ones where it holds, and else 0.
using Four = std::int32_t __attribute__((vector_size(16)));
constexpr int lanes = 4;
static_assert(padding == lanes - 1);

/// Baseline x86-64 compares only signed numbers in vectors. With this bit flipped, values keep their order as such.
constexpr std::int32_t sign_bit = INT32_MIN;

std::int32_t as_signed(HandValue value) { return static_cast<std::int32_t>(value.bits()) ^ sign_bit; }

Four load(const void* from) {
  Four values;
  std::memcpy(&values, from, sizeof values);
  return values;
}

void store(Four values, void* to) { std::memcpy(to, &values, sizeof values); }
Four broadcast(std::int32_t value) { return Four{} + value; }
std::int32_t sum_of_lanes(Four values) { return values[0] + values[1] + values[2] + values[3]; }

Four outcomes(Four own, Four other) {
  const Four won = (own > other) & one_win;
  const Four lost = (own < other) & one_loss;
  return won | lost;
}

/// Four cards a < b < c < d make two pairs in three ways: a goes with b, c or d, and the rest go together. Either pair
/// can be the opponent's hand, with the other as the runout, so one value of the opponent's settles six showdowns.
///
/// As `a` rises, the sets and the pairs with `a` are neighbours in their lists, so four of them go through together.
void count_on_flop(const Values& values, Outcomes* sums) {
  constexpr int ways = 3;
  std::vector<std::int32_t> own(values.own.size() + padding);
  std::ranges::transform(values.own, own.begin(), as_signed);
  const HandValue* opponent = values.opponent.data();
  const int unseen = values.unseen;

  for (int d = 3; d < unseen; ++d) {
    for (int c = 2; c < d; ++c) {
      for (int b = 1; b < c; ++b) {
        const std::array<int, ways> first_with_a{pair_of(0, b), pair_of(0, c), pair_of(0, d)};
        const std::array<int, ways> rest{pair_of(c, d), pair_of(b, d), pair_of(b, c)};
        const std::array<Four, ways> own_on_rest{broadcast(own[rest[0]]), broadcast(own[rest[1]]),
                                                 broadcast(own[rest[2]])};
        std::array<Four, ways> against_rest{};

        for (int a = 0; a < b; a += lanes) {
          const Four other = load(opponent + a) ^ sign_bit;
          const Four below_b = Four{0, 1, 2, 3} < b - a;  // the lanes past it belong to other sets, and count nothing
          for (int way = 0; way < ways; ++way) {
            Outcomes* const sums_with_a = sums + first_with_a[way] + a;
            const Four own_on_a = load(own.data() + first_with_a[way] + a);
            // The opponent holds the pair with `a`, and the rest come on the board.
            const Four against_a = outcomes(own_on_rest[way], other) & below_b;
            store(load(sums_with_a) + against_a, sums_with_a);
            // The opponent holds the rest, and the pair with `a` comes on the board.
            against_rest[way] += outcomes(own_on_a, other) & below_b;
          }
        }

        for (int way = 0; way < ways; ++way) sums[rest[way]] += sum_of_lanes(against_rest[way]);
        opponent += b;
      }
    }
  }
}

/// Credits the class of each set to every pair of its cards, since the opponent could hold any of those.
/// `UpperCount` is the number of cards in a set but for its lowest. As a constant, it lets the loops over them unroll.
template <int UpperCount>
class ClassCounter {
 public:
  static std::vector<Classes> count(const Values& values) {
    assert(values.to_come + 1 == UpperCount);
    ClassCounter counter(values);
    counter.descend<0>(values.unseen);
    return std::move(counter.by_hand_);
  }

 private:
  explicit ClassCounter(const Values& values)
      : next_value_(values.opponent.data()), by_hand_(choose(values.unseen, 2)) {}

  /// Chooses the cards of a set from the highest down, which meets the sets in the order of their list.
  /// `Chosen` cards are in place, and the others are below `limit`.
  template <int Chosen>
  void descend(int limit) {
    if constexpr (Chosen == UpperCount) {
      count_lowest_card(limit);
    } else {
      for (int card = 0; card < limit; ++card) {
        upper_[Chosen] = card;
        pairs_under_[Chosen] = by_hand_.data() + choose(card, 2);
        descend<Chosen + 1>(card);
      }
    }
  }

  void count_lowest_card(int limit) {
    Classes all{};
    for (int lowest = 0; lowest < limit; ++lowest) {
      const int final_class = index_of(next_value_[lowest].hand_class());
      ++all[final_class];
      for (Classes* const pairs : pairs_under_) ++pairs[lowest][final_class];
    }
    next_value_ += limit;

    // A pair of the upper cards is in every one of these sets, so it takes their total at once.
    for (int high = 0; high < UpperCount; ++high) {
      for (int low = high + 1; low < UpperCount; ++low) {
        Classes& counts = pairs_under_[high][upper_[low]];
        for (std::size_t c = 0; c < counts.size(); ++c) counts[c] += all[c];
      }
    }
  }

  std::array<int, UpperCount> upper_{};             // the highest first
  std::array<Classes*, UpperCount> pairs_under_{};  // for each of them: its pairs with lower cards, by the lower card
  const HandValue* next_value_;
  std::vector<Classes> by_hand_;
};

}  // namespace

std::vector<Outcomes> count_outcomes(const Values& values) {
  assert(values.to_come >= 0 && values.to_come <= 2);
  assert(std::ssize(values.own) == choose(values.unseen, values.to_come));
  assert(std::ssize(values.opponent) == choose(values.unseen, values.to_come + 2) + padding);
  const int hands = choose(values.unseen, 2);
  std::vector<Outcomes> sums(hands + padding);
  switch (values.to_come) {
    case 0: count_on_river(values, sums.data()); break;
    case 1: count_on_turn(values, sums.data()); break;
    default: count_on_flop(values, sums.data()); break;
  }
  sums.resize(hands);
  return sums;
}

std::vector<Classes> count_classes(const Values& values) {
  switch (values.to_come) {
    case 0: return ClassCounter<1>::count(values);
    case 1: return ClassCounter<2>::count(values);
    default: return ClassCounter<3>::count(values);
  }
}

}  // namespace alphapo::inline poker::runout_counts
