#pragma once

#include "alphapo/data/dataset.h"
#include "alphapo/model/classifier.h"
#include "alphapo/train/torch/classifier/network.h"

namespace alphapo::torch_network {

static_assert(outputs == class_count);

/// Adds a row of all 85 inputs.
inline void append_one_hot(Batch& batch, const Example& row) {
  batch.labels.push_back(index_of(row.label));
  for (const Card card : row.cards) {
    const std::size_t first = batch.inputs.size();
    batch.inputs.resize(first + Classifier::inputs_per_card);
    for (const int input : Classifier::inputs_of(card)) batch.inputs[first + input] = 1;
  }
}

}  // namespace alphapo::torch_network
