#include "alphapo/model/policy_network.h"

#include <Eigen/Core>
#include <fmt/ranges.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/tensor_file.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/model/detail/policy_inputs.h"

namespace alphapo {
namespace embedded {
std::string_view limit_policy();
std::string_view limit_ring_policy();
std::string_view no_limit_policy();
std::string_view no_limit_ring_policy();
std::string_view continue_fold_policy();
std::string_view kuhn_policy();
std::string_view leduc_policy();
}  // namespace embedded

namespace {

/// The tensors are named as in a `torch.nn.Sequential` in which `Linear` and `ReLU` take turns.
constexpr TensorFormat file_format{.name = "alphapo-policy",
                                   .version = 1,
                                   .tensors = "0.weight 0.bias 2.weight 2.bias 4.weight 4.bias 6.weight 6.bias"};
constexpr std::size_t max_file_bytes = std::size_t{64} << 20;
constexpr float max_weight = 1e4F;  // so that no sum overflows

struct LayerShape {
  std::string weights_name;
  std::string biases_name;
  int inputs;
  int outputs;
};

std::vector<LayerShape> shapes_of(int width) {
  std::vector<LayerShape> shapes;
  for (int layer = 0; layer <= PolicyNetwork::hidden_layers; ++layer) {
    shapes.push_back({fmt::format("{}.weight", 2 * layer), fmt::format("{}.bias", 2 * layer),
                      layer == 0 ? static_cast<int>(PolicyNetwork::input_names().size()) : width,
                      layer == PolicyNetwork::hidden_layers ? PolicyNetwork::outputs : width});
  }
  return shapes;
}

/// Stored networks hold this text.
std::string kind_of(const Rules& rules) {
  std::vector<int> board;
  for (const Street& street : rules.streets) board.push_back(street.board_cards);
  const char* const raises = !rules.allows_raises() ? "no" : rules.structure == Structure::limit ? "fixed" : "sized";
  return fmt::format("{}, {} raises, deck {}x{}, hole {}, board {}", rules.seats() == seat_count ? "heads-up" : "ring",
                     raises, rules.suits, rules.ranks, rules.hole_cards, fmt::join(board, "/"));
}

PolicyNetwork parse(const TensorReader& reader, const Rules& rules) {
  if (reader.text("kind") != kind_of(rules)) {
    reader.fail_here(
        fmt::format("this network learned the game {}, which is of the kind {}, but {} is of the kind '{}'",
                    in_quotes(reader.text("game")), in_quotes(reader.text("kind")), rules.name, kind_of(rules)));
  }
  const auto width = static_cast<int>(reader.length("0.bias", 1, PolicyNetwork::max_width));
  std::vector<float> parameters;
  for (const LayerShape& shape : shapes_of(width)) {
    for (const float weight : reader.get<float>(shape.weights_name, {shape.outputs, shape.inputs}))
      parameters.push_back(weight);
    for (const float bias : reader.get<float>(shape.biases_name, {shape.outputs})) parameters.push_back(bias);
  }
  return {rules, width, std::move(parameters), reader.metadata()};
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

struct PolicyNetwork::Layers {
  Rules rules;
  int width;
  std::vector<float> parameters;
  Metadata metadata;
  std::vector<Layer> in_order;
};

PolicyNetwork::PolicyNetwork(const Rules& rules, int width, std::vector<float> parameters, Metadata metadata) {
  if (width < 1 || width > max_width) fail("a policy network has 1 to {} units in a layer, not {}", max_width, width);
  const std::vector<LayerShape> shapes = shapes_of(width);
  std::ptrdiff_t count = 0;
  for (const LayerShape& shape : shapes) count += std::ptrdiff_t{shape.inputs + 1} * shape.outputs;
  if (std::ssize(parameters) != count)
    fail("a policy network of width {} has {} parameters, not {}", width, count, parameters.size());
  if (!std::ranges::all_of(parameters, [](float value) { return std::abs(value) <= max_weight; }))
    fail("a policy network's weights must be numbers no larger than {}", max_weight);

  std::vector<Layer> in_order;
  const float* weights = parameters.data();
  for (const LayerShape& shape : shapes) {
    const float* const biases = weights + std::ptrdiff_t{shape.outputs} * shape.inputs;
    in_order.push_back(
        {RowMajorMatrix::Map(weights, shape.outputs, shape.inputs), Eigen::VectorXf::Map(biases, shape.outputs)});
    weights = biases + shape.outputs;
  }
  metadata.emplace("game", rules.name);
  metadata["kind"] = kind_of(rules);
  layers_ =
      std::make_shared<Layers>(Layers{rules, width, std::move(parameters), std::move(metadata), std::move(in_order)});
}

PolicyNetwork PolicyNetwork::builtin(const Rules& rules) {
  static const std::array shipped{embedded::limit_policy(),         embedded::limit_ring_policy(),
                                  embedded::no_limit_policy(),      embedded::no_limit_ring_policy(),
                                  embedded::continue_fold_policy(), embedded::kuhn_policy(),
                                  embedded::leduc_policy()};
  for (const std::string_view bytes : shipped) {
    const TensorReader reader(bytes, "the built-in network", file_format);
    if (reader.text("kind") == kind_of(rules)) return parse(reader, rules);
  }
  fail("there is no built-in network for {}; make one with 'alphapo learn', and play it as neural:network=FILE",
       rules.name);
}

PolicyNetwork PolicyNetwork::load(const std::string& path, const Rules& rules) {
  const std::string bytes = read_tensor_file(path, max_file_bytes);
  return parse(TensorReader(bytes, path, file_format), rules);
}

void PolicyNetwork::save(const std::string& path) const {
  Metadata metadata = layers_->metadata;
  metadata["inputs"] = join(input_names(), " ");
  TensorWriter writer(file_format, metadata);
  std::span<const float> rest = layers_->parameters;
  const auto take = [&](std::size_t count) { return std::exchange(rest, rest.subspan(count)).first(count); };
  for (const LayerShape& shape : shapes_of(width())) {
    writer.add(shape.weights_name, {shape.outputs, shape.inputs}, take(std::size_t{1} * shape.outputs * shape.inputs));
    writer.add(shape.biases_name, {shape.outputs}, take(shape.outputs));
  }
  writer.save(path);
}

const std::vector<std::string>& PolicyNetwork::input_names() {
  static const std::vector<std::string> names = [] {
    const Rules any_game = preset_rules("kuhn");
    std::vector<float> values;
    std::vector<std::string> written;
    InputWriter writer(values, &written);
    write_card_inputs(writer, any_game, *any_game.deck().begin(), {});
    write_betting_inputs(writer, Betting(any_game));
    return written;
  }();
  return names;
}

std::vector<float> PolicyNetwork::inputs(CardSet hole, const CardList& board, const Betting& betting) {
  const Rules& rules = betting.rules();
  if (betting.finished()) fail("the hand is over after '{}'", betting.history());
  const bool fits = hole.size() == rules.hole_cards && board.set().size() == rules.board_size(betting.street());
  if (!fits || hole.intersects(board.set()) || !rules.deck().contains(hole | board.set()))
    fail("these cards do not fit the game {} after '{}'", rules.name, betting.history());
  std::vector<float> values;
  InputWriter writer(values);
  write_card_inputs(writer, rules, hole, board);
  write_betting_inputs(writer, betting);
  return values;
}

PolicyNetwork::Outputs PolicyNetwork::logits(std::span<const float> inputs) const {
  if (inputs.size() != input_names().size())
    fail("a policy network takes {} inputs, not {}", input_names().size(), inputs.size());
  Units units = layers_->in_order[0].sums(inputs);
  for (int layer = 1; layer <= hidden_layers; ++layer) {
    units = units.cwiseMax(0);
    units = layers_->in_order[layer].sums({units.data(), static_cast<std::size_t>(units.size())});
  }
  Outputs result;
  std::copy_n(units.data(), outputs, result.begin());
  return result;
}

const Rules& PolicyNetwork::rules() const { return layers_->rules; }

int PolicyNetwork::width() const { return layers_->width; }

const std::vector<float>& PolicyNetwork::parameters() const { return layers_->parameters; }

const Metadata& PolicyNetwork::metadata() const { return layers_->metadata; }

}  // namespace alphapo
