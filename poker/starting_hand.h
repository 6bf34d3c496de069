#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/poker/hand_class.h"
#include "alphapo/poker/hole.h"

namespace alphapo {

/// Starting hands are numbered along the rows of the usual 13 by 13 chart: AA is 0, AKs 1, AKo 13 and 22 is 168.
inline constexpr int starting_hand_count = rank_count * rank_count;

constexpr int starting_hand_of(Hole hole) {
  const int high = rank_count - 1 - hole.high.rank(), low = rank_count - 1 - hole.low.rank();
  return hole.low.suit() == hole.high.suit() ? high * rank_count + low : low * rank_count + high;
}

/// Such as "AKs".
std::string starting_hand_name(int starting_hand);

struct ShowdownChances {
  double win = 0;
  double tie = 0;

  double loss() const { return win + tie < 1 ? 1 - win - tie : 0; }
  double equity() const { return win + tie / 2; }
};

/// The exact chances before the flop of one starting hand against another, and against a random hand.
/// They come from a built-in table.
ShowdownChances preflop_chances(int starting_hand, int opponent);
ShowdownChances preflop_chances(int starting_hand);

/// The chance of each final class, from the same table.
const ByClass<double>& preflop_classes(int starting_hand);

/// Works that table out afresh, as CSV: in how many deals of suits and board each row's starting hand beats each
/// column's, and then on how many boards it ends in each class.
std::string preflop_table(const Execution& execution = {});

}  // namespace alphapo
