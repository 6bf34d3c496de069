#include "alphapo/eval/endgame/bot_range.h"

#include <algorithm>
#include <numeric>

namespace alphapo::inline eval {

BotRange::BotRange(Bot& bot, const std::vector<CardSet>& hands, const CardList& board, std::span<const double> reach)
    : bot_(&bot), hands_(&hands), board_(board), asked_(std::make_shared<Asked>()) {
  for (int place = 0; place < std::ssize(hands); ++place) {
    if (reach[place] == 0 || hands[place].intersects(board.set())) continue;
    asked_->places.push_back(place);
    reach_.push_back(reach[place]);
  }
}

std::vector<MoveChances> BotRange::moves(const Betting& betting) const {
  if (!asked_->policy) {
    std::vector<CardSet> hands;
    hands.reserve(reach_.size());
    for (const int place : asked_->places) hands.push_back((*hands_)[place]);
    asked_->policy.emplace(*bot_, betting.street(), board_, std::move(hands));
  }
  return asked_->policy->moves(betting);
}

BotRange BotRange::after(const MoveChances& made) const {
  BotRange next = *this;
  for (std::size_t hand = 0; hand < reach_.size(); ++hand) next.reach_[hand] *= made.by_hand[hand];
  next.drop_dead_hands();
  return next;
}

void BotRange::drop_dead_hands() {
  const auto dead = std::ranges::count(reach_, 0.0);
  if (2 * dead < std::ssize(reach_)) return;
  const auto alive = std::make_shared<Asked>();
  for (std::size_t hand = 0; hand < reach_.size(); ++hand) {
    if (reach_[hand] != 0) alive->places.push_back(asked_->places[hand]);
  }
  std::erase(reach_, 0.0);
  asked_ = alive;
}

std::vector<double> BotRange::reach() const {
  std::vector<double> all(hands_->size());
  for (std::size_t hand = 0; hand < reach_.size(); ++hand) all[asked_->places[hand]] = reach_[hand];
  return all;
}

double BotRange::total_reach() const { return std::accumulate(reach_.begin(), reach_.end(), 0.0); }

}  // namespace alphapo::inline eval
