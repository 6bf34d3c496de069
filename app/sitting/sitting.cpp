#include "alphapo/app/sitting/sitting.h"

#include <random>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/equilibrium_bot.h"
#include "alphapo/poker/odds.h"

namespace alphapo::app {

HandRecord SeatedHand::visible() const {
  HandRecord known = record;
  known.deal.board = record.deal.board.first(record.betting.rules().board_size(record.betting.street()));
  if (!record.betting.showdown()) known.deal.holes[1 - seat] = {};
  return known;
}

Sitting::Sitting(Rules rules, const Player& opponent, std::uint64_t seed)
    : rules_(std::move(rules)), bot_name_(opponent.name), bot_(opponent.make()), seed_(seed) {
  deal();
}

SeatNames Sitting::names(const SeatedHand& hand) const {
  return hand.seat == 0 ? SeatNames{"you", bot_name_} : SeatNames{bot_name_, "you"};
}

void Sitting::deal() {
  if (referee_ && !referee_->betting().finished()) fail("this hand is not over yet");
  if (hands_.size() == max_hands) fail("this game has reached its limit of {} hands; start another", max_hands);
  if (next_bot_) bot_ = std::move(next_bot_);
  const std::int64_t number = std::ssize(hands_);
  const int seat = static_cast<int>((number + rules_.streets[0].first_seat) % seat_count);
  Referee::Bots bots{};
  bots[1 - seat] = bot_.get();
  open_hand_ = PlayedHand{number, Dealer(rules_, seed_).cards(number), Betting(rules_)};
  referee_.emplace(*open_hand_, bots, seed_);
  hands_.push_back({to_record(*open_hand_), seat});
  if (hands_.size() > hands_with_thoughts)
    hands_[hands_.size() - hands_with_thoughts - 1].thoughts = std::vector<Thought>();
  let_bot_play();
}

void Sitting::act(Action action) {
  referee_->apply(action);
  let_bot_play();
}

void Sitting::let_bot_play() {
  SeatedHand& hand = hands_.back();
  while (!referee_->betting().finished() && referee_->betting().to_act() != hand.seat) {
    const Betting state = referee_->betting();
    const Explanation why = referee_->ask_why();
    const Decision decision = referee_->step();
    hand.thoughts.push_back({state, {decision.mix, why}, decision.action});
  }
  hand.record = to_record(*open_hand_);
  if (hand.record.betting.finished()) standings_.add_deal(std::span(&open_hand_->payoffs[hand.seat], 1));
}

Hint Sitting::hint() const {
  const View& view = referee_->view(hand().seat);
  if (!rules_.is_holdem()) fail("hints are for hold'em games");
  const ActionMix mix = consult(*make_equilibrium_bot(Strategy::builtin(rules_)), view).mix;
  return {hand_strength(view.hole, view.board.set()), break_even(view.betting.pot(), view.betting.to_call()), mix};
}

std::uint64_t secret_seed() {
  std::random_device source;
  return std::uint64_t{source()} << 32 | source();
}

}  // namespace alphapo::app
