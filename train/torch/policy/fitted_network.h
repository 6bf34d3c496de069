#pragma once

#include <cstdint>
#include <vector>

#include "alphapo/base/random.h"

namespace alphapo::inline train {

/// A network for `ReluPass`, with the state of its Adam optimiser. All of it is plain numbers, for checkpoints.
struct FittedNetwork {
  /// With He's random weights, but nearly none in the last layer, so that every output starts near zero.
  FittedNetwork(std::vector<int> layer_widths, Rng rng);

  /// One step downhill. `number` counts the steps from 1.
  void step(const std::vector<float>& gradient, double rate, float momentum, std::int64_t number);

  std::vector<int> widths;
  std::vector<float> parameters;
  std::vector<float> mean_gradients;
  std::vector<float> mean_squares;
};

}  // namespace alphapo::inline train
