#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "alphapo/poker/card.h"

/// What two cards make of a flop, turn or river, in players' words. What the board makes by itself does not count.
namespace alphapo {

/// Every hand is in exactly one.
enum class MadeHand {
  straight_flush,
  quads,
  full_house,
  flush,
  straight,
  set,       ///< a pocket pair, and a third on the board
  trips,     ///< one card, and a pair on the board
  two_pair,  ///< both cards pair the board
  overpair,
  top_pair,
  weaker_pair,
  ace_high,
  no_pair,
};
inline constexpr std::array<std::string_view, 13> made_hand_names{
    "straight flush", "quads",    "full house", "flush",       "straight", "set",    "trips",
    "two pair",       "overpair", "top pair",   "weaker pair", "ace high", "no pair"};

/// A hand may have several, or none. On the river it has none.
enum class Draw {
  flush,
  straight,    ///< either of the next two
  open_ended,  ///< at least two ranks complete it
  gutshot,
  combo,  ///< both a flush draw and a straight draw
  backdoor_flush,
};
inline constexpr std::array<std::string_view, 6> draw_names{"flush draw", "straight draw", "open-ended",
                                                            "gutshot",    "combo draw",    "backdoor flush draw"};

MadeHand made_hand_of(CardSet hole, CardSet board);
std::vector<Draw> draws_of(CardSet hole, CardSet board);

constexpr std::string_view name_of(MadeHand hand) { return made_hand_names[static_cast<int>(hand)]; }
constexpr std::string_view name_of(Draw draw) { return draw_names[static_cast<int>(draw)]; }

}  // namespace alphapo
