#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace alphapo {

/// The ten classes of the UCI Poker Hand data, numbered as there.
enum class HandClass : std::uint8_t {
  high_card,
  pair,
  two_pair,
  three_of_a_kind,
  straight,
  flush,
  full_house,
  four_of_a_kind,
  straight_flush,
  royal_flush,
};

inline constexpr int class_count = 10;

/// One value for each class, in UCI's order.
template <typename T>
using ByClass = std::array<T, class_count>;

constexpr int index_of(HandClass hand_class) { return static_cast<int>(hand_class); }

/// Names for programs, and for people.
inline constexpr ByClass<std::string_view> class_keys{"high_card",      "pair",       "two_pair",   "three_of_a_kind",
                                                      "straight",       "flush",      "full_house", "four_of_a_kind",
                                                      "straight_flush", "royal_flush"};
inline constexpr ByClass<std::string_view> class_names{"high card",      "pair",       "two pair",   "three of a kind",
                                                       "straight",       "flush",      "full house", "four of a kind",
                                                       "straight flush", "royal flush"};

inline constexpr std::int64_t five_card_hands = 2'598'960;

/// How many five-card hands each class has.
inline constexpr ByClass<std::int64_t> five_card_counts{1'302'540, 1'098'240, 123'552, 54'912, 10'200,
                                                        5'108,     3'744,     624,     36,     4};

}  // namespace alphapo
