#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "alphapo/model/metadata.h"
#include "alphapo/poker/deal.h"

namespace alphapo {

/// What `learn` produces: a network that turns a player's situation into a preference for each of eight moves. They are
/// a fold, a call, raises of a third, a half, three quarters, one and two times the pot, and all-in.
/// Immutable, cheap to copy, and safe to share between threads.
///
/// It plays every game of the kind that it learned. Games are of one kind if they deal the same cards, both or neither
/// are heads-up, and both or neither let a player choose the size of a raise. The stakes and stacks may differ.
class PolicyNetwork {
 public:
  static constexpr int outputs = 8;
  static constexpr int hidden_layers = 3;
  static constexpr int max_width = 1024;
  using Outputs = std::array<float, outputs>;

  /// `parameters` has each layer's weights, row by row, and then its biases, as PyTorch's `Linear` orders them.
  /// The first layer has a weight for each of `input_names()`, or for only their first 175.
  PolicyNetwork(const Rules& rules, int width, std::vector<float> parameters, Metadata metadata = {});

  /// The shipped one for hold'em, continue-fold, Kuhn or Leduc. Throws for another kind of game.
  static PolicyNetwork builtin(const Rules& rules);
  /// Throws if the file was trained for another kind of game.
  static PolicyNetwork load(const std::string& path, const Rules& rules);
  void save(const std::string& path) const;

  static const std::vector<std::string>& input_names();
  /// For the seat whose turn it is. Throws if the hand is over, or the cards do not fit the betting.
  static std::vector<float> inputs(CardSet hole, const CardList& board, const Betting& betting);

  /// Their softmax over the legal moves is the policy.
  Outputs logits(std::span<const float> inputs) const;

  /// The game that it was made or loaded for.
  const Rules& rules() const;
  /// How many of `input_names()` it reads, from the first. It passes over the others.
  int input_count() const;
  int width() const;
  const std::vector<float>& parameters() const;
  const Metadata& metadata() const;

 private:
  struct Layers;

  std::shared_ptr<const Layers> layers_;
};

}  // namespace alphapo
