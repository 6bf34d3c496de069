#include "alphapo/poker/equity/in_turn_dealer.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <functional>
#include <limits>

namespace alphapo::inline poker {
namespace {

constexpr std::uint64_t every_byte = 0x0101'0101'0101'0101;

/// places_in_byte[byte][n] is the place of that byte's n-th set bit.
constexpr auto places_in_byte = [] {
  std::array<std::array<std::uint8_t, 8>, 256> places{};
  for (unsigned byte = 0; byte < places.size(); ++byte) {
    int found = 0;
    for (unsigned rest = byte; rest != 0; rest &= rest - 1) places[byte][found++] = std::countr_zero(rest);
  }
  return places;
}();

/// Counts and finds the set bits of a word without a branch. Baseline x86-64 has no instruction for either.
class CountedBits {
 public:
  CountedBits() = default;
  explicit CountedBits(std::uint64_t bits) : bits_(bits) {
    const std::uint64_t by_two = bits - (bits >> 1 & 0x55 * every_byte);
    const std::uint64_t by_four = (by_two & 0x33 * every_byte) + (by_two >> 2 & 0x33 * every_byte);
    const std::uint64_t by_byte = (by_four + (by_four >> 4)) & 0x0f * every_byte;
    running_counts_ = by_byte * every_byte;
  }

  int count() const { return static_cast<int>(running_counts_ >> 56); }

  /// The place of the set bit that has `n` others below it.
  int place_of(unsigned n) const {
    assert(static_cast<int>(n) < count());
    // A byte of the difference keeps its top bit if its running count is at most n, so that the bit lies beyond it.
    const std::uint64_t passed = ((n | 0x80) * every_byte - running_counts_) >> 7 & every_byte;
    const int shift = 8 * static_cast<int>(passed * every_byte >> 56);
    const unsigned in_earlier_bytes = running_counts_ << 8 >> shift & 0xff;
    return shift + places_in_byte[bits_ >> shift & 0xff][n - in_earlier_bytes];
  }

 private:
  std::uint64_t bits_;
  std::uint64_t running_counts_;  // byte i counts the bits in bytes 0 to i
};

}  // namespace

InTurnDealer::InTurnDealer(std::span<const HoleList> players) {
  for (const HoleList& hands : players) players_.push_back(group_by_weight(hands));
}

/// A hand of half its group's weight or less starts a new one, which keeps the deals' weights close together.
std::vector<InTurnDealer::Group> InTurnDealer::group_by_weight(HoleList hands) {
  constexpr std::size_t groups_for_any_range = (hole_count + group_size - 1) / group_size;
  std::ranges::stable_sort(hands, std::greater(), &WeightedHole::weight);
  std::vector<Group> groups;
  for (const WeightedHole& hand : hands) {
    const bool needs_room = groups.empty() || groups.back().members.size() == group_size;
    const bool may_split = groups.size() + groups_for_any_range < max_groups;
    if (needs_room || (may_split && 2 * hand.weight <= groups.back().weight)) groups.push_back({.weight = hand.weight});
    Group& group = groups.back();
    const std::uint64_t bit = std::uint64_t{1} << group.members.size();
    const Hole hole = all_holes[hole_index(hand.cards)];
    const auto low = static_cast<std::uint8_t>(hole.low.index());
    const auto high = static_cast<std::uint8_t>(hole.high.index());
    group.all |= bit;
    group.holding[low] |= bit;
    group.holding[high] |= bit;
    group.members.push_back({hand.cards, {low, high}, hand.weight / group.weight});
  }
  assert(groups.size() <= max_groups);
  return groups;
}

double InTurnDealer::deal(Rng& rng, std::span<CardSet> hands) const {
  std::array<std::array<std::uint8_t, 2>, max_players> dealt;
  double weight = 1;
  for (std::size_t p = 0; p < players_.size(); ++p) {
    const std::vector<Group>& groups = players_[p];
    std::array<CountedBits, max_groups> left;
    std::array<double, max_groups> weight_so_far;
    double total = 0;
    for (std::size_t g = 0; g < groups.size(); ++g) {
      std::uint64_t blocked = 0;
      for (std::size_t earlier = 0; earlier < p; ++earlier)
        blocked |= groups[g].holding[dealt[earlier][0]] | groups[g].holding[dealt[earlier][1]];
      left[g] = CountedBits(groups[g].all & ~blocked);
      total += groups[g].weight * left[g].count();
      weight_so_far[g] = total;
    }
    if (total == 0) return 0;

    // The spot is above 0 and at most the total, so the first group that reaches it has a hand left.
    const double spot = std::max((1 - rng.uniform()) * total, std::numeric_limits<double>::denorm_min());
    std::size_t chosen = 0;
    for (std::size_t g = 0; g + 1 < groups.size(); ++g) chosen += weight_so_far[g] < spot ? 1 : 0;
    const Member& member = groups[chosen].members[left[chosen].place_of(rng.below(left[chosen].count()))];
    hands[p] = member.cards;
    dealt[p] = member.card_indices;
    weight *= total * member.relative_weight;
  }
  return weight;
}

}  // namespace alphapo::inline poker
