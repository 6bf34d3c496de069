#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "alphapo/base/random.h"
#include "alphapo/train/torch/policy/adam.h"

namespace alphapo::inline train {

/// A network for `ReluPass`, with the state of its optimiser. All of it is plain numbers, for checkpoints. The lists
/// may be replaced until the first step.
class FittedNetwork {
 public:
  /// With He's random weights, but nearly none in the last layer, so that every output starts near zero.
  FittedNetwork(std::vector<int> layer_widths, double momentum, Rng rng);

  /// One step downhill. `number` counts the steps from 1.
  void step(std::vector<float> gradient, double rate, std::int64_t number);

  std::vector<int> widths;
  std::vector<float> parameters;
  std::vector<float> mean_gradients;
  std::vector<float> mean_squares;

 private:
  double momentum_;
  std::unique_ptr<torch_network::Adam> adam_;
};

}  // namespace alphapo::inline train
