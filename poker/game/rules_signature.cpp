#include "alphapo/poker/detail/rules_signature.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace alphapo::inline poker {

std::string rules_signature(const Rules& rules) {
  std::vector<int> posts = rules.blinds;
  for (int& post : posts) post += rules.ante;
  std::string text =
      fmt::format("deck {}x{}, hole {}, posts {}", rules.suits, rules.ranks, rules.hole_cards, fmt::join(posts, "/"));
  for (const Street& street : rules.streets) {
    text += fmt::format("; board {}, bet {}, cap {}, first {}, price {}", street.board_cards, street.bet_size,
                        street.max_raises, street.first_seat, street.price);
  }
  // Stored files hold the text above, so the rest appears only in games that have it.
  if (rules.structure != Structure::limit)
    text += rules.structure == Structure::no_limit ? "; no-limit" : "; pot-limit";
  if (!rules.stacks.empty()) text += fmt::format("; stacks {}", fmt::join(rules.stacks, "/"));
  if (!rules.antes.empty()) text += fmt::format("; antes {}", fmt::join(rules.antes, "/"));
  if (rules.house_chips > 0) text += fmt::format("; house {}", rules.house_chips);
  return text;
}

}  // namespace alphapo::inline poker
