#include "alphapo/app/sitting/sitting.h"

#include <algorithm>
#include <cassert>
#include <random>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/equilibrium_bot.h"
#include "alphapo/poker/odds.h"

namespace alphapo::app {

PlayedHand SeatedHand::visible() const {
  const Betting& betting = record.betting;
  PlayedHand known = record;
  known.cards.board = record.cards.board.first(betting.rules().board_size(betting.street()));
  for (int other = 0; other < betting.seats(); ++other) {
    if (other != seat && !(betting.showdown() && betting.is_in(other))) known.cards.holes[other] = {};
  }
  return known;
}

Sitting::Sitting(Rules rules, const std::vector<Player>& opponents, std::uint64_t seed)
    : rules_(std::move(rules)), seed_(seed) {
  assert(std::ssize(opponents) + 1 == rules_.seats());
  for (const Player& opponent : opponents) {
    names_.push_back(opponent.name);
    bots_.push_back(opponent.make());
    Referee::admit(*bots_.back(), opponent.name, rules_);
  }
  deal();
}

std::vector<std::string> Sitting::names(const SeatedHand& hand) const {
  std::vector<std::string> by_seat = names_;
  std::rotate(by_seat.begin(), by_seat.end() - hand.seat, by_seat.end());
  return by_seat;
}

/// A bot that fails leaves its hand half played, so nothing can follow.
template <typename Play>
void Sitting::unless_a_bot_failed(const Play& play) {
  if (failure_) throw BotFailure(*failure_);
  try {
    play();
  } catch (const BotFailure& failure) {
    const std::string name = names(hand())[failure.seat()];
    failure_.emplace(failure.seat(), fmt::format("{} failed, which ends this game: {}", name, failure.what()));
    throw BotFailure(*failure_);
  }
}

void Sitting::deal() {
  unless_a_bot_failed([&] { deal_next(); });
}

void Sitting::deal_next() {
  if (referee_ && !referee_->betting().finished()) fail("this hand is not over yet");
  if (hands_.size() == max_hands) fail("this game has reached its limit of {} hands; start another", max_hands);
  if (next_bot_) bots_[0] = std::move(next_bot_);
  const std::int64_t number = std::ssize(hands_);
  const int seat = static_cast<int>((number + rules_.streets[0].first_seat) % rules_.seats());
  Referee::Bots seated{};
  for (int bot = 0; bot < std::ssize(bots_); ++bot) seated[(seat + 1 + bot) % rules_.seats()] = bots_[bot].get();
  open_hand_ = {number, Dealer(rules_, seed_).cards(number), Betting(rules_)};
  hands_.push_back({open_hand_, seat});
  referee_.emplace(open_hand_, seated, seed_);
  if (hands_.size() > hands_with_thoughts)
    hands_[hands_.size() - hands_with_thoughts - 1].thoughts = std::vector<Thought>();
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
    hand.thoughts.push_back({state, {decision.mix, why}, decision.action});
  }
  hand.record = open_hand_;
  if (hand.record.betting.finished()) standings_.add_deal(std::span(&hand.record.payoffs[hand.seat], 1));
}

Hint Sitting::hint() const {
  constexpr std::int64_t samples = 100'000;
  if (failure_) throw BotFailure(*failure_);
  const View& view = referee_.value().view(hand().seat);
  if (!rules_.is_holdem()) fail("hints are for hold'em games");
  const int opponents = view.betting.players_in() - 1;
  Hint hint{.break_even = break_even(view.betting.pot(), view.betting.to_call())};
  hint.equity = opponents == 1
                    ? hand_strength(view.hole, view.board.set())
                    : odds({view.hole, view.board.set(), opponents, EquityMethod::sampled, samples}).strength.equity;
  if (rules_.is_heads_up_limit())
    hint.equilibrium = consult(*make_equilibrium_bot(Strategy::builtin(rules_)), view).mix;
  return hint;
}

std::uint64_t secret_seed() {
  std::random_device source;
  return std::uint64_t{source()} << 32 | source();
}

}  // namespace alphapo::app
