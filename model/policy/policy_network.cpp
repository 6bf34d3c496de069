#include "alphapo/model/policy_network.h"

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/tensor_file.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/model/detail/policy_inputs.h"
#include "alphapo/model/detail/relu_layers.h"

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

/// The two versions differ only in how many inputs the first layer has.
constexpr TensorFormat first_file_format{.name = "alphapo-policy", .version = 1, .tensors = ReluLayers::tensors};
constexpr TensorFormat file_format{.name = "alphapo-policy", .version = 2, .tensors = ReluLayers::tensors};
constexpr std::size_t max_file_bytes = std::size_t{64} << 20;

int all_inputs() { return static_cast<int>(PolicyNetwork::input_names().size()); }

PolicyNetwork parse(const TensorReader& reader, const Rules& rules) {
  if (reader.text("kind") != network_kind(rules)) {
    reader.fail_here(
        fmt::format("this network learned the game {}, which is of the kind {}, but {} is of the kind '{}'",
                    in_quotes(reader.text("game")), in_quotes(reader.text("kind")), rules.name, network_kind(rules)));
  }
  const ReluLayers layers = ReluLayers::read(reader, reader.version() == 1 ? first_version_inputs : all_inputs());
  return {rules, layers.width(), layers.parameters(), reader.metadata()};
}

}  // namespace

struct PolicyNetwork::Layers {
  Rules rules;
  Metadata metadata;
  ReluLayers numbers;
};

PolicyNetwork::PolicyNetwork(const Rules& rules, int width, std::vector<float> parameters, Metadata metadata) {
  const bool is_first_version = std::ssize(parameters) == ReluLayers::parameter_count(first_version_inputs, width);
  ReluLayers numbers(is_first_version ? first_version_inputs : all_inputs(), width, std::move(parameters));
  metadata.emplace("game", rules.name);
  metadata["kind"] = network_kind(rules);
  layers_ = std::make_shared<Layers>(Layers{rules, std::move(metadata), std::move(numbers)});
}

PolicyNetwork PolicyNetwork::builtin(const Rules& rules) {
  static const std::array shipped{embedded::limit_policy(),         embedded::limit_ring_policy(),
                                  embedded::no_limit_policy(),      embedded::no_limit_ring_policy(),
                                  embedded::continue_fold_policy(), embedded::kuhn_policy(),
                                  embedded::leduc_policy()};
  for (const std::string_view bytes : shipped) {
    const TensorReader reader(bytes, "the built-in network", file_format);
    if (reader.text("kind") == network_kind(rules)) return parse(reader, rules);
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
  metadata["inputs"] = join({input_names().begin(), input_names().begin() + input_count()}, " ");
  TensorWriter writer(input_count() == first_version_inputs ? first_file_format : file_format, metadata);
  layers_->numbers.write(writer);
  writer.save(path);
}

const std::vector<std::string>& PolicyNetwork::input_names() {
  static const std::vector<std::string> names = [] {
    const Rules any_game = preset_rules("kuhn");
    std::vector<float> values;
    std::vector<std::string> of_cards;
    InputWriter card_writer(values, &of_cards);
    write_card_inputs(card_writer, any_game, *any_game.deck().begin(), {});
    std::vector<std::string> of_betting;
    InputWriter betting_writer(values, &of_betting);
    write_betting_inputs(betting_writer, Betting(any_game));
    std::vector<std::string> all;
    append_inputs(all, of_cards, of_betting);
    return all;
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
  append_inputs(values, card_inputs_of(rules, hole, board), betting_inputs_of(betting));
  return values;
}

PolicyNetwork::Outputs PolicyNetwork::logits(std::span<const float> inputs) const {
  if (std::ssize(inputs) != input_count() && std::ssize(inputs) != all_inputs())
    fail("this policy network takes {} inputs, not {}", input_count(), inputs.size());
  return layers_->numbers.outputs(inputs);
}

int PolicyNetwork::input_count() const { return layers_->numbers.input_count(); }

const Rules& PolicyNetwork::rules() const { return layers_->rules; }

int PolicyNetwork::width() const { return layers_->numbers.width(); }

const std::vector<float>& PolicyNetwork::parameters() const { return layers_->numbers.parameters(); }

const Metadata& PolicyNetwork::metadata() const { return layers_->metadata; }

}  // namespace alphapo
