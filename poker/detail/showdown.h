#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/poker/evaluator.h"

namespace alphapo::inline poker {

/// A private hand of one or two cards, as two slots of `CardSums`. A lone card takes a second slot of its own.
struct HandSlots {
  static constexpr int count = 2 * card_count;

  HandSlots() = default;
  explicit HandSlots(CardSet hand);

  std::uint8_t first = 0;
  std::uint8_t second = 0;
};

/// Running sums of the weights of hands: in all, and for each card. They give the weight that does not clash with a
/// hand in constant time. `T` is a number, or a vector of numbers for many ranges at once.
template <typename T>
struct CardSums {
  T total{};
  std::array<T, HandSlots::count> holding{};

  [[gnu::always_inline]] void add(HandSlots hand, const T& weight) {
    total += weight;
    holding[hand.first] += weight;
    holding[hand.second] += weight;
  }

  /// The weight that shares no card with `hand`, whose own weight has been added.
  [[gnu::always_inline]] T apart_from(HandSlots hand, const T& own_weight) const {
    return total - holding[hand.first] - holding[hand.second] + own_weight;  // its own came off twice
  }
};

/// The hands that one board allows, ranked once and put in order, weakest first.
class Showdown {
 public:
  /// `candidates` are all the hands that might be asked about, of one or two cards.
  explicit Showdown(std::vector<CardSet> candidates);

  /// With `all_holes` as the candidates.
  Showdown();

  void rank(CardSet board);

  int size() const { return size_; }
  /// Which candidate stands at a place in the order.
  int candidate(int place) const { return order_[place]; }
  HandSlots slots(int place) const { return ordered_slots_[place]; }
  /// The place after each run of equal hands.
  std::span<const int> tie_ends() const { return tie_ends_; }

  /// Compares every hand with a range in one pass, allowing for card removal. `weight[place]` is the range.
  /// For each place it calls `weaker(place, sum)` with the weight that the hand there beats, and then
  /// `not_stronger(place, sum)` with what it beats or ties. `sums` must start empty, and ends with the whole range.
  template <typename T, typename Weaker, typename NotStronger>
  [[gnu::always_inline]] void sweep(const T* weight, CardSums<T>& sums, const Weaker& weaker,
                                    const NotStronger& not_stronger) const {
    const HandSlots* const hands = ordered_slots_.data();
    int begin = 0;
    for (const int end : tie_ends_) {
      for (int i = begin; i < end; ++i)
        weaker(i, sums.total - sums.holding[hands[i].first] - sums.holding[hands[i].second]);
      for (int i = begin; i < end; ++i) sums.add(hands[i], weight[i]);
      for (int i = begin; i < end; ++i) not_stronger(i, sums.apart_from(hands[i], weight[i]));
      begin = end;
    }
  }

 private:
  void sort_by_value();

  std::vector<CardSet> candidates_;
  std::vector<HandSlots> candidate_slots_;
  int size_ = 0;
  std::vector<std::uint16_t> order_;
  std::vector<HandSlots> ordered_slots_;
  std::vector<int> tie_ends_;

  // Scratch space for `rank`.
  std::vector<std::uint16_t> allowed_;
  std::vector<CardSet> full_hands_;
  std::vector<HandValue> values_;
  std::vector<std::uint16_t> cell_of_;
  std::vector<std::uint64_t> distinct_;
};

}  // namespace alphapo::inline poker
