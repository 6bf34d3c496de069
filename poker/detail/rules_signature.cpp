#include "alphapo/poker/detail/rules_signature.h"

#include <fmt/format.h>

namespace alphapo {

std::string rules_signature(const Rules& rules) {
  std::string text = fmt::format("deck {}x{}, hole {}, posts {}/{}", rules.suits, rules.ranks, rules.hole_cards,
                                 rules.ante + rules.blinds.at(0), rules.ante + rules.blinds.at(1));
  for (const Street& street : rules.streets) {
    text += fmt::format("; board {}, bet {}, cap {}, first {}, price {}", street.board_cards, street.bet_size,
                        street.max_raises, street.first_seat, street.price);
  }
  return text;
}

}  // namespace alphapo
