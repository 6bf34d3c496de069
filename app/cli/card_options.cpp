#include "alphapo/app/cli/card_options.h"

namespace alphapo::app {

Option board_option() { return {"board", "CARDS", "the board so far"}; }

Option dead_option() { return {"dead", "CARDS", "cards that are out of play"}; }

CardSet cards_of(const Arguments& arguments, const std::string& option) {
  return arguments.has(option) ? parse_card_set(arguments.text(option)) : CardSet();
}

}  // namespace alphapo::app
