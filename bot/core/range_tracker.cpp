#include "alphapo/bot/detail/range_tracker.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <utility>

namespace alphapo::inline bot {
namespace {

/// Of the options with the action of `made`, the first whose amount is nearest. None if no option has that action.
const MoveChances* nearest_option(const std::vector<MoveChances>& options, Move made) {
  const auto gap = [&](const MoveChances& option) { return std::abs(option.move.to - made.to); };
  const MoveChances* nearest = nullptr;
  for (const MoveChances& option : options) {
    if (option.move.action != made.action) continue;
    if (nearest == nullptr || gap(option) < gap(*nearest)) nearest = &option;
  }
  return nearest;
}

template <typename T>
void keep_places(std::vector<T>& items, const std::vector<std::size_t>& ascending_places) {
  for (std::size_t i = 0; i < ascending_places.size(); ++i) items[i] = items[ascending_places[i]];
  items.resize(ascending_places.size());
}

}  // namespace

template <typename Chance>
RangeTracker<Chance>::RangeTracker(Bot& bot, SeatSet seats, std::vector<CardSet> hands, MoveReading reading)
    : bot_(&bot), seats_(seats), reading_(reading), hands_(std::move(hands)) {
  for (int seat = 0; seat < max_seats; ++seat) {
    if (plays(seat)) reach_[seat].assign(hands_.size(), 1);
  }
}

template <typename Chance>
const std::vector<Chance>& RangeTracker<Chance>::reach(int seat) const {
  assert(plays(seat));
  return reach_[seat];
}

template <typename Chance>
std::vector<Chance> RangeTracker<Chance>::reach_after(int seat, const MoveChances& option) const {
  assert(option.by_hand.size() == hands_.size());
  std::vector<Chance> after = reach(seat);
  for (std::size_t hand = 0; hand < after.size(); ++hand) after[hand] *= static_cast<Chance>(option.by_hand[hand]);
  return after;
}

template <typename Chance>
void RangeTracker<Chance>::observe_all(const Betting& betting, const CardList& board) {
  for_each_move(betting, [&](const Betting& state, Move move) { observe(state, move, board); });
  for (std::vector<Chance>& of_seat : reach_) {
    for (std::size_t hand = 0; hand < of_seat.size(); ++hand) {
      if (hands_[hand].intersects(board.set())) of_seat[hand] = 0;
    }
  }
}

template <typename Chance>
bool RangeTracker<Chance>::observe(const Betting& state, Move move, const CardList& board) {
  const int seat = state.to_act();
  if (!plays(seat)) return true;
  if (move == Action::raise) move.to = state.legal().min_raise_to;

  const std::vector<MoveChances> options = policy(state, board).moves(state);
  const MoveChances* const nearest = nearest_option(options, move);
  const bool is_in_policy = nearest != nullptr && nearest->move == move;
  if (reading_ == MoveReading::exact && !is_in_policy) {
    std::ranges::fill(reach_[seat], Chance{0});
  } else if (nearest != nullptr) {
    observe(seat, *nearest);
  }
  return is_in_policy;
}

template <typename Chance>
void RangeTracker<Chance>::observe(int seat, const MoveChances& made) {
  std::vector<Chance> after = reach_after(seat, made);
  const bool leaves_a_hand = std::ranges::any_of(after, [](Chance chance) { return chance > 0; });
  if (leaves_a_hand || reading_ == MoveReading::exact) reach_[seat] = std::move(after);
}

template <typename Chance>
bool RangeTracker<Chance>::has_reach(std::size_t hand) const {
  for (int seat = 0; seat < max_seats; ++seat) {
    if (plays(seat) && reach_[seat][hand] > 0) return true;
  }
  return false;
}

template <typename Chance>
void RangeTracker<Chance>::drop_impossible(CardSet seen) {
  std::vector<std::size_t> possible;
  for (std::size_t hand = 0; hand < hands_.size(); ++hand) {
    if (!hands_[hand].intersects(seen) && has_reach(hand)) possible.push_back(hand);
  }
  keep_places(hands_, possible);
  for (int seat = 0; seat < max_seats; ++seat) {
    if (plays(seat)) keep_places(reach_[seat], possible);
  }
  policy_.reset();
}

template <typename Chance>
const RangeMoves& RangeTracker<Chance>::policy(const Betting& state, const CardList& board) {
  const int street = state.street();
  if (!policy_ || street != policy_street_) {
    policy_ = std::make_unique<RangeMoves>(*bot_, street, board.first(state.rules().board_size(street)), hands_);
    policy_street_ = street;
  }
  return *policy_;
}

template class RangeTracker<float>;
template class RangeTracker<double>;

}  // namespace alphapo::inline bot
