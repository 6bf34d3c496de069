#pragma once

#include <optional>

#include "alphapo/bot/classic/opponent_memory.h"
#include "alphapo/model/detail/bayes_network.h"

namespace alphapo::inline bot {

/// The states of the network's action node.
enum class BayesMove { check, call, bet, raise };

/// The opponent's last move on the current street, if it has made one.
std::optional<BayesMove> last_opponent_move(const View& view);

/// What the `bayes` bot learns: the action table of each street's network, and how often the opponent folds to a bet.
class BayesOpponent {
 public:
  explicit BayesOpponent(const BotArguments& arguments);

  const OpponentMemory& memory() const { return memory_; }

  /// The chance of a move for each type that the opponent might hold; all ones when there is no move.
  ByHandType likelihood(int street, std::optional<BayesMove> move) const;
  /// After the flop.
  double fold_rate() const;

  void learn(const HandResult& result);

 private:
  OpponentMemory memory_;
};

}  // namespace alphapo::inline bot
