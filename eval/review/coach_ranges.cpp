#include "alphapo/eval/review/coach_ranges.h"

#include "alphapo/bot/detail/standing.h"

namespace alphapo::inline eval {
namespace {

/// The share of the hands that make a move which are any hands at all.
constexpr double share_of_strays = 0.03;
constexpr double least_chance_of_move = 1e-3;

}  // namespace

CoachRanges::CoachRanges(const RecordedHand& hand, Bot& coach)
    : hand_(hand),
      tracker_(coach, seat_bit(hand.played.betting.seats()) - 1, hands_without(hand.played.betting.rules(), {})) {}

void CoachRanges::catch_up(const Betting& state) {
  const CardList& board = hand_.played.cards.board;
  int moves = 0;
  for_each_move(state, [&](const Betting& earlier, Move move) {
    const int seat = earlier.to_act();
    if (moves++ < moves_seen_ || !state.is_in(seat)) return;
    const std::vector<ActionMix> mixes = tracker_.policy(earlier, board).mixes(earlier);
    const std::vector<double>& reach = tracker_.reach(seat);
    const CardSet seen = board.first(earlier.rules().board_size(earlier.street())).set();
    double held = 0;
    double making_it = 0;
    for (std::size_t hand = 0; hand < mixes.size(); ++hand) {
      if (tracker_.hands()[hand].intersects(seen)) continue;
      held += reach[hand];
      making_it += reach[hand] * mixes[hand][move.action];
    }
    const double stray = share_of_strays * std::max(making_it / held, least_chance_of_move);
    MoveChances made{move};
    for (const ActionMix& mix : mixes) made.by_hand.push_back(mix[move.action] + stray);
    tracker_.observe(seat, made);
  });
  moves_seen_ = moves;
  board_ = board.first(state.rules().board_size(state.street())).set();
}

Range CoachRanges::of(int seat) const {
  Range range;
  for (std::size_t hand = 0; hand < tracker_.hands().size(); ++hand)
    range.weights[hole_index(tracker_.hands()[hand])] = tracker_.reach(seat)[hand];
  return range.without(board_);
}

}  // namespace alphapo::inline eval
