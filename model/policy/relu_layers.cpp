#include "alphapo/model/detail/relu_layers.h"

#include <cassert>

#include <Eigen/Core>
#include <fmt/ranges.h>

#include "alphapo/base/detail/fail.h"

namespace alphapo::inline model {
namespace {

constexpr float max_weight = 1e4F;  // so that no sum overflows

struct LayerShape {
  std::string weights_name;
  std::string biases_name;
  int inputs;
  int outputs;
};

std::vector<LayerShape> shapes_of(int inputs, int width) {
  std::vector<LayerShape> shapes;
  for (int layer = 0; layer <= PolicyNetwork::hidden_layers; ++layer) {
    shapes.push_back({fmt::format("{}.weight", 2 * layer), fmt::format("{}.bias", 2 * layer),
                      layer == 0 ? inputs : width,
                      layer == PolicyNetwork::hidden_layers ? PolicyNetwork::outputs : width});
  }
  return shapes;
}

using RowMajorMatrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
/// It lives on the stack, so a decision allocates nothing.
using Units = Eigen::Matrix<float, Eigen::Dynamic, 1, Eigen::ColMajor, PolicyNetwork::max_width>;

struct Layer {
  /// Most inputs are zero, and so are most units after a ReLU. Their columns are skipped. The others go four at a time,
  /// which reads and writes the sums a quarter as often.
  Units sums(std::span<const float> values) const {
    std::array<int, PolicyNetwork::max_width> live;
    int count = 0;
    for (int column = 0; column < std::ssize(values); ++column) {
      live[count] = column;
      count += values[column] != 0 ? 1 : 0;
    }
    const auto term = [&](int place) { return values[live[place]] * weights.col(live[place]); };
    Units result = biases;
    int place = 0;
    for (; place + 4 <= count; place += 4) result += term(place) + term(place + 1) + term(place + 2) + term(place + 3);
    for (; place < count; ++place) result += term(place);
    return result;
  }

  Eigen::MatrixXf weights;
  Eigen::VectorXf biases;
};

}  // namespace

struct ReluLayers::Matrices {
  std::vector<Layer> in_order;
};

ReluLayers::ReluLayers(int inputs, int width, std::vector<float> parameters)
    : inputs_(inputs), width_(width), parameters_(std::move(parameters)) {
  if (width < 1 || width > PolicyNetwork::max_width)
    fail("a policy network has 1 to {} units in a layer, not {}", PolicyNetwork::max_width, width);
  const std::ptrdiff_t count = parameter_count(inputs, width);
  if (std::ssize(parameters_) != count)
    fail("a policy network of width {} has {} parameters, not {}", width, count, parameters_.size());
  if (!std::ranges::all_of(parameters_, [](float value) { return std::abs(value) <= max_weight; }))
    fail("a policy network's weights must be numbers no larger than {}", max_weight);

  Matrices matrices;
  const float* weights = parameters_.data();
  for (const LayerShape& shape : shapes_of(inputs, width)) {
    const float* const biases = weights + std::ptrdiff_t{shape.outputs} * shape.inputs;
    matrices.in_order.push_back(
        {RowMajorMatrix::Map(weights, shape.outputs, shape.inputs), Eigen::VectorXf::Map(biases, shape.outputs)});
    weights = biases + shape.outputs;
  }
  matrices_ = std::make_shared<Matrices>(std::move(matrices));
}

ReluLayers ReluLayers::read(const TensorReader& reader, int inputs) {
  const auto width = static_cast<int>(reader.length("0.bias", 1, PolicyNetwork::max_width));
  std::vector<float> parameters;
  for (const LayerShape& shape : shapes_of(inputs, width)) {
    for (const float weight : reader.get<float>(shape.weights_name, {shape.outputs, shape.inputs}))
      parameters.push_back(weight);
    for (const float bias : reader.get<float>(shape.biases_name, {shape.outputs})) parameters.push_back(bias);
  }
  return {inputs, width, std::move(parameters)};
}

void ReluLayers::write(TensorWriter& writer) const {
  std::span<const float> rest = parameters_;
  const auto take = [&](std::size_t count) { return std::exchange(rest, rest.subspan(count)).first(count); };
  for (const LayerShape& shape : shapes_of(inputs_, width_)) {
    writer.add(shape.weights_name, {shape.outputs, shape.inputs}, take(std::size_t{1} * shape.outputs * shape.inputs));
    writer.add(shape.biases_name, {shape.outputs}, take(shape.outputs));
  }
}

std::ptrdiff_t ReluLayers::parameter_count(int inputs, int width) {
  std::ptrdiff_t count = 0;
  for (const LayerShape& shape : shapes_of(inputs, width)) count += (std::ptrdiff_t{shape.inputs} + 1) * shape.outputs;
  return count;
}

PolicyNetwork::Outputs ReluLayers::outputs(std::span<const float> inputs) const {
  assert(std::ssize(inputs) >= inputs_);
  Units units = matrices_->in_order[0].sums(inputs.first(inputs_));
  for (int layer = 1; layer <= PolicyNetwork::hidden_layers; ++layer) {
    units = units.cwiseMax(0);
    units = matrices_->in_order[layer].sums({units.data(), static_cast<std::size_t>(units.size())});
  }
  PolicyNetwork::Outputs result;
  std::copy_n(units.data(), result.size(), result.begin());
  return result;
}

std::vector<float> with_idle_inputs(const std::vector<float>& parameters, int inputs, int width, int place, int count) {
  std::vector<float> wider;
  auto row = parameters.begin();
  for (int unit = 0; unit < width; ++unit, row += inputs) {
    wider.insert(wider.end(), row, row + place);
    wider.insert(wider.end(), count, 0.0F);
    wider.insert(wider.end(), row + place, row + inputs);
  }
  wider.insert(wider.end(), row, parameters.end());
  return wider;
}

std::string network_kind(const Rules& rules) {
  std::vector<int> board;
  for (const Street& street : rules.streets) board.push_back(street.board_cards);
  const char* const raises = !rules.allows_raises() ? "no" : rules.structure == Structure::limit ? "fixed" : "sized";
  return fmt::format("{}, {} raises, deck {}x{}, hole {}, board {}", rules.seats() == seat_count ? "heads-up" : "ring",
                     raises, rules.suits, rules.ranks, rules.hole_cards, fmt::join(board, "/"));
}

}  // namespace alphapo::inline model
