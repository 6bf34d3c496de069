#pragma once

#include <vector>

#include "alphapo/bot/bot.h"

namespace alphapo::inline bot {

/// One move, and the chance that each hand of a range makes it.
struct MoveChances {
  Move move;  ///< a raise has its amount
  std::vector<double> by_hand;
};

/// The mix of each of the policy's groups at one decision. Throws if one of them is not a legal mix.
std::vector<ActionMix> mixes_by_group(const RangePolicy& policy, const Betting& betting);

/// Asks a bot with a fixed policy what it would do with each of some hands on one board.
class RangeMoves {
 public:
  /// The bot must outlive it.
  RangeMoves(Bot& bot, int street, const CardList& board, std::vector<CardSet> hands);
  RangeMoves(const RangeMoves&) = delete;  // the policy refers to `hands_`
  RangeMoves& operator=(const RangeMoves&) = delete;

  /// The chance of each hand's fold, call and raise. Throws if the bot's answer is not legal.
  std::vector<ActionMix> mixes(const Betting& betting) const;
  /// Every move that some hand might make. A hand that needs a board card makes none.
  std::vector<MoveChances> moves(const Betting& betting) const;

 private:
  RaiseSizes sizes(const Betting& betting, std::size_t hand) const;

  Bot& bot_;
  CardList board_;
  std::vector<CardSet> hands_;
  RangePolicy policy_;
};

}  // namespace alphapo::inline bot
