#include "alphapo/app/sitting/sitting.h"

#include <algorithm>
#include <cassert>
#include <random>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"

namespace alphapo::app {

PlayedHand SeatedHand::numbered() const {
  PlayedHand hand = record;
  ++hand.number;
  return hand;
}

PlayedHand SeatedHand::visible() const {
  const Betting& betting = record.betting;
  PlayedHand known = record;
  known.cards.board = record.cards.board.first(betting.rules().board_size(betting.street()));
  for (int other = 0; other < betting.seats(); ++other) {
    if (other != seat && !(betting.showdown() && betting.is_in(other))) known.cards.holes[other] = {};
  }
  return known;
}

Sitting::Sitting(Rules rules, const std::vector<Player>& opponents, std::uint64_t seed, Stacks stacks)
    : rules_(std::make_shared<const Rules>(std::move(rules))),
      next_bots_(opponents.size()),
      seed_(seed),
      stacks_(stacks) {
  assert(std::ssize(opponents) + 1 == rules_->seats());
  for (const Player& opponent : opponents) {
    names_.push_back(opponent.name);
    bots_.push_back(opponent.make());
    Referee::admit(*bots_.back(), opponent.name, *rules_);
  }
  deal();
}

/// A bot that fails leaves its hand half played, so nothing can follow.
template <typename Play>
void Sitting::unless_a_bot_failed(const Play& play) {
  if (failure_) throw BotFailure(*failure_);
  try {
    play();
  } catch (const BotFailure& failure) {
    const std::string name = hand().names[failure.seat()];
    failure_.emplace(failure.seat(), fmt::format("{} failed, which ends this game: {}", name, failure.what()));
    throw BotFailure(*failure_);
  }
}

void Sitting::deal() {
  unless_a_bot_failed([&] { deal_next(); });
}

double Sitting::chips_left(int place) const {
  const PlayedHand& last = hand().record;
  const int seat = hand().seat_at(place);
  return last.betting.rules().stack(seat) + last.payoffs[seat];
}

std::shared_ptr<const Rules> Sitting::next_rules(int seat) const {
  if (!carries_stacks()) return rules_;
  Rules rules = *rules_;
  for (int place = 0; place < rules.seats(); ++place) {
    const double left = chips_left(place);
    if (left >= rules.big_blind())
      rules.stacks[(seat + place) % rules.seats()] = static_cast<int>(std::min<double>(left, max_chips));
  }
  return std::make_shared<const Rules>(std::move(rules));
}

void Sitting::deal_next() {
  if (referee_ && !referee_->betting().finished()) fail("this hand is not over yet");
  if (hands_.size() == max_hands) fail("this game has reached its limit of {} hands; start another", max_hands);
  const int seats = rules_->seats();
  const std::int64_t number = std::ssize(hands_);
  // The button moves to the left, so the person moves towards the blinds.
  const int seat = static_cast<int>((rules_->streets[0].first_seat + number * (seats - 1)) % seats);
  open_hand_ = {number, Dealer(*rules_, seed_).cards(number), Betting(next_rules(seat))};
  SeatSet bought_in = 0;
  for (int place = 0; place < seats && carries_stacks(); ++place) {
    if (chips_left(place) < rules_->big_blind()) bought_in |= seat_bit((seat + place) % seats);
  }
  SeatedHand& hand =
      hands_.emplace_back(SeatedHand{.record = open_hand_, .seat = seat, .names = names_, .bought_in = bought_in});
  std::rotate(hand.names.begin(), hand.names.end() - seat, hand.names.end());

  Referee::Bots seated{};
  for (int bot = 0; bot < std::ssize(bots_); ++bot) {
    if (next_bots_[bot]) bots_[bot] = std::move(next_bots_[bot]);
    seated[hand.seat_at(bot + 1)] = bots_[bot].get();
  }
  referee_.emplace(open_hand_, seated, seed_);
  if (hands_.size() > hands_with_thoughts) {
    SeatedHand& old = hands_[hands_.size() - hands_with_thoughts - 1];
    old.thoughts_dropped = !old.thoughts.empty();
    old.thoughts = std::vector<Thought>();
  }
  let_bots_play();
}

void Sitting::act(Move move) {
  unless_a_bot_failed([&] {
    referee_.value().apply(move);
    let_bots_play();
  });
}

void Sitting::leave() {
  for (const std::unique_ptr<Bot>& bot : bots_) Referee::dismiss(*bot);
}

void Sitting::let_bots_play() {
  SeatedHand& hand = hands_.back();
  Referee& referee = referee_.value();
  while (!referee.betting().finished() && referee.betting().to_act() != hand.seat) {
    const Betting state = referee.betting();
    const Decision decision = referee.decide();
    const Explanation why = referee.ask_why();
    referee.apply(decision.move());
    hand.thoughts.push_back({state, {decision.mix, why}, decision.move()});
  }
  hand.record = open_hand_;
  if (hand.record.betting.finished()) standings_.add_deal(std::span(&hand.record.payoffs[hand.seat], 1));
}

Hint Sitting::hint() const {
  if (failure_) throw BotFailure(*failure_);
  return hint_for(referee_.value().view(hand().seat));
}

std::uint64_t secret_seed() {
  std::random_device source;
  return std::uint64_t{source()} << 32 | source();
}

}  // namespace alphapo::app
