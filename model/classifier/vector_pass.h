#pragma once

#include "alphapo/model/classifier/forward_pass.h"

namespace alphapo::inline model {

/// The weights of a network of 50 sigmoids, laid out for vectors. Only ten of the 85 inputs are ones, so the first
/// layer is five rows added up.
struct alignas(64) VectorPass final : ForwardPass {
  static constexpr int padded_units = 64;
  static constexpr int padded_outputs = 16;

  explicit VectorPass(const Layers& layers);

  std::vector<ByClass<float>> run(std::span<const FiveCards> hands, Outputs outputs) const override;

  /// What a card in a position adds to each hidden unit, times -log2(e). The first position carries the bias.
  alignas(64) float card_rows[5][card_count][padded_units]{};
  float output_weights[Classifier::hidden_units][padded_outputs]{};
  float output_biases[padded_outputs]{};
};

}  // namespace alphapo::inline model
