#include "alphapo/poker/detail/combinations.h"

#include "alphapo/poker/hole.h"

namespace alphapo {

std::vector<FiveCards> five_card_batch(int batch) {
  const Hole top = all_holes[batch];
  std::vector<FiveCards> hands;
  hands.reserve(choose(top.low.index(), 3));
  for (int c = 2; c < top.low.index(); ++c) {
    for (int b = 1; b < c; ++b) {
      for (int a = 0; a < b; ++a) {
        hands.push_back({Card::from_index(a), Card::from_index(b), Card::from_index(c), top.low, top.high});
      }
    }
  }
  return hands;
}

}  // namespace alphapo
