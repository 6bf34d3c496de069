#pragma once

#include "alphapo/base/random.h"
#include "alphapo/poker/games.h"

namespace alphapo::test {

/// A hold'em game of any structure and size, often with short stacks, antes and a straddle.
inline Rules random_game(Rng& rng) {
  const auto up_to = [&](int most) { return static_cast<int>(rng.below(most + 1)); };
  const std::array names{"limit", "pot-limit", "no-limit"};
  const int seats = 2 + up_to(max_seats - 2);
  Rules rules = game_rules(names[up_to(2)], seats, default_stack);
  const int big_blind = rules.big_blind();
  for (int& stack : rules.stacks) stack = 1 + up_to(big_blind << (2 * up_to(3)));
  const int kind_of_ante = up_to(2);
  if (kind_of_ante == 1) rules.ante = 1 + up_to(big_blind / 2);
  if (kind_of_ante == 2) {
    rules.antes.resize(seats);
    rules.antes[seats == 2 ? 0 : 1] = big_blind;
  }
  if (seats > 3 && up_to(3) == 0) {
    rules.blinds[2] = 2 * big_blind;
    rules.streets[0].first_seat = 3;
  }
  rules.validate();
  return rules;
}

}  // namespace alphapo::test
