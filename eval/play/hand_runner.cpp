#include "alphapo/eval/hand_runner.h"

namespace alphapo {

HandRunner::HandRunner(const Rules& rules, const Deal& deal, const Seats& bots, std::uint64_t seed, std::int64_t number)
    : hand_{number, to_dealt_cards(deal), Betting(rules)},
      referee_(hand_, {bots[0], bots[1]}, seed),
      record_(to_record(hand_)) {}

Decision HandRunner::step() {
  const Decision decision = referee_.step();
  record_ = to_record(hand_);
  return decision;
}

void HandRunner::apply(Action action) {
  referee_.apply(action);
  record_ = to_record(hand_);
}

const HandRecord& HandRunner::play() {
  while (!betting().finished()) referee_.step();
  record_ = to_record(hand_);
  return record_;
}

}  // namespace alphapo
