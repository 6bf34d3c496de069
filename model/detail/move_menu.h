#pragma once

#include <array>
#include <optional>

#include "alphapo/model/policy_network.h"
#include "alphapo/poker/betting.h"

namespace alphapo::inline model {

/// The move that each output of a policy network stands for at one decision. A move that several outputs could make
/// belongs to one of them: in no-limit and pot-limit an all-in to the last, and any other raise to the first.
class MoveMenu {
 public:
  static constexpr int fold = 0;
  static constexpr int call = 1;
  static constexpr int first_raise = 2;
  static constexpr int all_in = PolicyNetwork::outputs - 1;
  /// Of the raises between those two, as shares of the pot after a call.
  static constexpr std::array<double, all_in - first_raise> shares{1.0 / 3, 0.5, 0.75, 1, 2};

  explicit MoveMenu(const Betting& betting);

  /// Makes each raise that is offered, but for all-in, go to this total.
  void set_every_size(int total);

  bool offers(int output) const { return moves_[output].has_value(); }
  Move move(int output) const { return *moves_[output]; }
  const std::array<std::optional<Move>, PolicyNetwork::outputs>& moves() const { return moves_; }

  /// The softmax over the outputs that are offered. The others get 0.
  PolicyNetwork::Outputs chances(const PolicyNetwork::Outputs& logits) const;

 private:
  std::array<std::optional<Move>, PolicyNetwork::outputs> moves_;
};

}  // namespace alphapo::inline model
