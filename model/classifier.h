#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "alphapo/model/metadata.h"
#include "alphapo/poker/card.h"
#include "alphapo/poker/hand_class.h"

namespace alphapo {

class ForwardPass;

/// The paper's network: 85 inputs, one layer of hidden units, 10 softmax outputs. Immutable, and cheap to copy.
class Classifier {
 public:
  static constexpr int inputs_per_card = suit_count + rank_count;
  static constexpr int inputs = 5 * inputs_per_card;
  /// The size of the paper's own network. `width()` tells that of any other.
  static constexpr int hidden_units = 50;
  static constexpr int parameter_count = hidden_units * (inputs + 1) + class_count * (hidden_units + 1);
  static constexpr int max_width = 1024;

  /// Which two of its 17 inputs a card switches on: hearts, spades, diamonds, clubs, then ace, 2, ... king, as in UCI.
  static constexpr std::array<int, 2> inputs_of(Card card) {
    return {std::array{3, 2, 0, 1}[card.suit()], suit_count + (card.rank() + 1) % rank_count};
  }

  /// `parameters` are the hidden weights [width, 85], hidden biases, output weights [10, width] and output biases, in a
  /// row. Their number tells the width. The hidden units are sigmoids, unless `metadata` names another "activation", as
  /// a file's does.
  explicit Classifier(std::vector<float> parameters, Metadata metadata = {});

  /// The shipped network, which makes no error on any hand.
  static const Classifier& builtin();
  /// Reads and writes the safetensors file of docs/formats.md.
  static Classifier load(const std::string& path);
  void save(const std::string& path) const;

  /// The number of hidden units.
  int width() const;
  /// What the hidden units compute, such as "sigmoid" or "relu", in the spelling of docs/formats.md.
  std::string activation() const;
  const std::vector<float>& parameters() const { return parameters_; }
  /// It names the activation only if that is not the sigmoid.
  const Metadata& metadata() const { return metadata_; }
  /// What `load` had to assume about the file. Show these to the user.
  const std::vector<std::string>& notes() const { return notes_; }

  /// The ten outputs for each hand, before and after the softmax.
  std::vector<ByClass<float>> logits(std::span<const FiveCards> hands) const;
  std::vector<ByClass<float>> probabilities(std::span<const FiveCards> hands) const;

 private:
  std::vector<float> parameters_;
  Metadata metadata_;
  std::shared_ptr<const ForwardPass> pass_;
  std::vector<std::string> notes_;
};

/// The class with the highest output; the lowest such class in a tie.
inline HandClass verdict(const ByClass<float>& outputs) {
  int best = 0;
  float highest = outputs[0];
  for (int c = 1; c < class_count; ++c) {
    best = outputs[c] > highest ? c : best;
    highest = outputs[c] > highest ? outputs[c] : highest;
  }
  return static_cast<HandClass>(best);
}

}  // namespace alphapo
