#pragma once

#include <memory>
#include <vector>

#include "alphapo/bot/detail/range_moves.h"

namespace alphapo::inline bot {

/// What a `RangeTracker` makes of a move that the bot would not have made.
enum class MoveReading {
  /// The moves are the bot's own, so such a move leaves it no hand.
  exact,
  /// Someone else may have made them. A raise counts as the bot's raise of the nearest amount, and a move that would
  /// leave no hand says nothing about the cards.
  lenient,
};

/// What a bot with a fixed policy may hold after some moves of one hand, by Bayes' rule. The *reach* of a hand is the
/// chance that the bot makes a seat's moves so far with it, and the range is in proportion to that.
///
/// `Chance` is `double`, or `float` for work that is done in floats. Every `board` must be that of the one hand, and
/// may go on past the street in question.
template <typename Chance>
class RangeTracker {
 public:
  /// The bot plays each of `seats`, and starts with any of `hands` in each. It must outlive the tracker.
  RangeTracker(Bot& bot, SeatSet seats, std::vector<CardSet> hands, MoveReading reading = MoveReading::exact);
  /// A copy asks the bot anew.
  RangeTracker(const RangeTracker& other)
      : bot_(other.bot_), seats_(other.seats_), reading_(other.reading_), hands_(other.hands_), reach_(other.reach_) {}
  RangeTracker(RangeTracker&&) noexcept = default;
  RangeTracker& operator=(const RangeTracker&) = delete;
  RangeTracker& operator=(RangeTracker&&) noexcept = default;
  ~RangeTracker() = default;

  const std::vector<CardSet>& hands() const { return hands_; }
  /// For each of `hands`.
  const std::vector<Chance>& reach(int seat) const;
  /// What that would be after one of the moves that `policy` lists.
  std::vector<Chance> reach_after(int seat, const MoveChances& option) const;

  /// Takes in a hand from its start. Hands that need a card of `board` end with no reach.
  void observe_all(const Betting& betting, const CardList& board);
  /// Takes in a move made in `state`, unless it is another player's. Returns false if the policy has no such move.
  bool observe(const Betting& state, Move move, const CardList& board);
  /// Takes in one of the moves that `policy` has listed, without asking the bot again.
  void observe(int seat, const MoveChances& made);

  /// Removes the hands that need one of the `seen` cards, and those with no reach in any seat, so that the bot is no
  /// longer asked about them. The others keep their order.
  void drop_impossible(CardSet seen);

  /// What the bot does with each of `hands` on the street of `state`. It lasts until the street or the hands change.
  const RangeMoves& policy(const Betting& state, const CardList& board);

 private:
  bool plays(int seat) const { return (seats_ & seat_bit(seat)) != 0; }
  bool has_reach(std::size_t hand) const;

  Bot* bot_;
  SeatSet seats_;
  MoveReading reading_;
  std::vector<CardSet> hands_;
  BySeat<std::vector<Chance>> reach_;  // empty for the other players
  std::unique_ptr<RangeMoves> policy_;
  int policy_street_ = 0;
};

}  // namespace alphapo::inline bot
