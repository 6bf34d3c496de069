#include "alphapo/train/torch/policy/fitted_network.h"

#include <cmath>

#include <Eigen/Core>

namespace alphapo::inline train {

FittedNetwork::FittedNetwork(std::vector<int> layer_widths, Rng rng) : widths(std::move(layer_widths)) {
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

void FittedNetwork::step(const std::vector<float>& gradient, double rate, float momentum, std::int64_t number) {
  constexpr float squares_momentum = 0.999F;
  // Where a gradient stays at zero, as for a unit that never fires, these keep both means from becoming subnormal
  // numbers, which are very slow.
  constexpr float least_gradient = 1e-20F;
  constexpr float least_square = 1e-16F;

  const auto array_of = [](auto& values) { return Eigen::ArrayXf::Map(values.data(), std::ssize(values)); };
  auto means = array_of(mean_gradients);
  auto squares = array_of(mean_squares);
  means = momentum * means + (1 - momentum) * array_of(gradient) + least_gradient;
  squares = (squares_momentum * squares + (1 - squares_momentum) * array_of(gradient).square()).max(least_square);

  // Both means start at zero, and so are too small at first.
  const double correction = std::sqrt(1 - std::pow(squares_momentum, number)) / (1 - std::pow(momentum, number));
  array_of(parameters) -= static_cast<float>(rate * correction) * means / squares.sqrt();
}

}  // namespace alphapo::inline train
