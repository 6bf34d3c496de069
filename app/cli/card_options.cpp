#include "alphapo/app/cli/card_options.h"

namespace alphapo::app {

Option board_option() { return {"board", "CARDS", "the board so far"}; }

CardSet cards_of(const Arguments& arguments, const std::string& option) {
  return arguments.has(option) ? parse_card_set(arguments.text(option)) : CardSet();
}

std::vector<Option> equity_method_options() {
  return {{"exact", "", "enumerate, even if that is slow"}, {"samples", "N", "sample this many deals instead"}};
}

EquityMethod equity_method_of(const Arguments& arguments) {
  arguments.exclude("exact", "samples");
  return arguments.has("exact")     ? EquityMethod::exact
         : arguments.has("samples") ? EquityMethod::sampled
                                    : EquityMethod::automatic;
}

}  // namespace alphapo::app
