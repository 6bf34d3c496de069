#pragma once

#include <span>
#include <vector>

#include "alphapo/model/classifier.h"

namespace alphapo {

/// The weights laid out for vectors. Only ten of the 85 inputs are ones, so the first layer is five rows added up.
struct alignas(64) InferenceTables {
  static constexpr int padded_units = 64;
  static constexpr int padded_outputs = 16;

  explicit InferenceTables(std::span<const float> parameters);

  /// What a card in a position adds to each hidden unit, times -log2(e). The first position carries the bias.
  float card_rows[5][card_count][padded_units]{};
  float output_weights[Classifier::hidden_units][padded_outputs]{};
  float output_biases[padded_outputs]{};
};

std::vector<ByClass<float>> run_network(const InferenceTables& tables, std::span<const FiveCards> hands, bool softmax);

}  // namespace alphapo
