#include "alphapo/train/torch/policy/fitted_network.h"

#include <cmath>

namespace alphapo::inline train {

FittedNetwork::FittedNetwork(std::vector<int> layer_widths, double momentum, Rng rng)
    : widths(std::move(layer_widths)), momentum_(momentum) {
  constexpr double last_layer_scale = 0.01;
  for (std::size_t layer = 1; layer < widths.size(); ++layer) {
    const double scale = std::sqrt(2.0 / widths[layer - 1]) * (layer + 1 == widths.size() ? last_layer_scale : 1);
    for (int weight = 0; weight < widths[layer] * widths[layer - 1]; ++weight)
      parameters.push_back(static_cast<float>(scale * rng.normal()));
    parameters.resize(parameters.size() + widths[layer]);  // the biases
  }
  mean_gradients.resize(parameters.size());
  mean_squares.resize(parameters.size());
}

void FittedNetwork::step(std::vector<float> gradient, double rate, std::int64_t number) {
  if (!adam_) adam_ = std::make_unique<torch_network::Adam>(parameters, mean_gradients, mean_squares, momentum_);
  adam_->step(gradient, rate, number);
}

}  // namespace alphapo::inline train
