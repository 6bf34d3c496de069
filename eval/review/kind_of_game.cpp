#include "alphapo/eval/review/kind_of_game.h"

#include <fmt/format.h>

#include "alphapo/poker/detail/rules_signature.h"

namespace alphapo::inline eval {

/// Stacks and blinds change from hand to hand, and a bot reads them from its view. Only in heads-up limit may it have
/// been made for one game exactly, as `equilibrium` is.
std::string kind_of_game(Rules rules) {
  if (!rules.is_heads_up_limit())
    return fmt::format("{} seats, structure {}", rules.seats(), static_cast<int>(rules.structure));
  rules.stacks.clear();
  return rules_signature(rules);
}

}  // namespace alphapo::inline eval
