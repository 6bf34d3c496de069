#include "alphapo/poker/range.h"

#include <algorithm>
#include <numeric>

#include "alphapo/base/detail/fail.h"

namespace alphapo {

Range Range::random() {
  Range range;
  range.weights.fill(1);
  return range;
}

Range Range::only(CardSet hole) {
  if (hole.size() != 2) fail("a player holds 2 cards, not {}", hole.size());
  Range range;
  range.weights[hole_index(hole)] = 1;
  return range;
}

Range Range::without(CardSet cards) const {
  Range rest = *this;
  for (const Card card : cards) {
    for (const Card other : CardSet::full_deck() - card) rest.weights[hole_index(card, other)] = 0;
  }
  return rest;
}

Range Range::normalised() const {
  const double sum = total();
  if (!(sum > 0)) fail("the range has no hands");
  Range shares = *this;
  for (double& weight : shares.weights) weight /= sum;
  return shares;
}

int Range::combos() const {
  return static_cast<int>(std::ranges::count_if(weights, [](double weight) { return weight > 0; }));
}

double Range::total() const { return std::accumulate(weights.begin(), weights.end(), 0.0); }

}  // namespace alphapo
