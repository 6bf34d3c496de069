// Ranks a hand, then enters a bot of its own in a match.

#include <iostream>

#include "alphapo/bot/registry.h"
#include "alphapo/eval/match.h"
#include "alphapo/poker/hand_description.h"

namespace {

/// Raises when its own cards improve on the board, and otherwise calls.
class PairBot final : public alphapo::Bot {
 public:
  alphapo::ActionMix act(const alphapo::View& view) override {
    const bool improved = alphapo::classify(view.known()) > alphapo::classify(view.board.set());
    return alphapo::ActionMix::always(improved ? alphapo::Action::raise : alphapo::Action::call, view.betting);
  }
};

}  // namespace

int main() {
  std::cout << alphapo::describe(alphapo::evaluate(alphapo::parse_card_set("Ks Kd 4c 4h As 2d 7d"))) << '\n';

  const alphapo::MatchSettings settings{.hands = 20'000};
  const alphapo::Player own{"pairs", [] { return std::make_unique<PairBot>(); }};
  const alphapo::Player rival = alphapo::BotRegistry::builtin().player("random", {settings.rules});
  const alphapo::MatchResult result = alphapo::play_match(own, rival, settings);
  std::cout << own.name << " wins " << result.mbb.mean << " +/- " << result.mbb.ci95 << " mbb a hand\n";
  return result.mbb.significant() && result.mbb.mean > 0 ? 0 : 1;
}
