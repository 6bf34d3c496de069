#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "alphapo/bot/detail/range_moves.h"

namespace alphapo::inline eval {

/// A bot's range on one line of one street. Unlike a `RangeTracker`, it branches: each move gives a new range, and
/// these share one policy for as long as they can. It is for one thread.
class BotRange {
 public:
  /// `reach` is for each of `hands`. The bot and the hands must outlive it.
  BotRange(Bot& bot, const std::vector<CardSet>& hands, const CardList& board, std::span<const double> reach);

  /// Every move that some hand makes here. The chances are in an order that only `after` knows.
  std::vector<MoveChances> moves(const Betting& betting) const;
  BotRange after(const MoveChances& made) const;

  /// For each of the hands.
  std::vector<double> reach() const;
  double total_reach() const;

 private:
  /// The hands that the bot is asked about.
  struct Asked {
    std::vector<int> places;  // among all the hands
    std::optional<RangeMoves> policy;
  };

  /// Leaves out the hands with no reach, once they are enough to pay for a new policy.
  void drop_dead_hands();

  Bot* bot_;
  const std::vector<CardSet>* hands_;
  CardList board_;
  std::shared_ptr<Asked> asked_;
  std::vector<double> reach_;  // for each of those
};

}  // namespace alphapo::inline eval
