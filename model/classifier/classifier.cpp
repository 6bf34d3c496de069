#include "alphapo/model/classifier.h"

#include <algorithm>
#include <cmath>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/tensor_file.h"
#include "alphapo/model/classifier/forward_pass.h"

namespace alphapo {
namespace embedded {
std::string_view classifier();
}  // namespace embedded

namespace {

constexpr TensorFormat file_format{.name = "alphapo-classifier",
                                   .version = 1,
                                   .metadata_optional = true,
                                   .tensors = "hidden.weight hidden.bias output.weight output.bias"};
constexpr std::size_t max_file_bytes = 16 << 20;
constexpr float max_weight = 1e12F;  // so that no sum overflows

constexpr int parameters_a_unit = Classifier::inputs + 1 + class_count;

std::vector<std::pair<std::string, Shape>> tensor_layout(std::int64_t width) {
  return {{"hidden.weight", {width, Classifier::inputs}},
          {"hidden.bias", {width}},
          {"output.weight", {class_count, width}},
          {"output.bias", {class_count}}};
}

Classifier parse(std::string_view bytes, const std::string& source) {
  const TensorReader reader(bytes, source, file_format);
  const std::int64_t width = reader.length("hidden.bias", 1, Classifier::max_width);
  std::vector<float> parameters;
  for (const auto& [name, shape] : tensor_layout(width)) {
    const std::vector<float> values = reader.get<float>(name, shape);
    parameters.insert(parameters.end(), values.begin(), values.end());
  }
  try {
    return Classifier(std::move(parameters), reader.metadata());
  } catch (const Error& error) {
    reader.fail_here(error.what());
  }
}

}  // namespace

Classifier::Classifier(std::vector<float> parameters, Metadata metadata)
    : parameters_(std::move(parameters)), metadata_(std::move(metadata)) {
  if (width() < 1 || width() > max_width || std::ssize(parameters_) != width() * parameters_a_unit + class_count) {
    fail("a classifier has {} parameters for each of its 1 to {} hidden units and {} more, which {} is not",
         parameters_a_unit, max_width, class_count, parameters_.size());
  }
  if (!std::ranges::all_of(parameters_, [](float value) { return std::abs(value) <= max_weight; })) {
    fail("a classifier's weights must be numbers no larger than {}", max_weight);
  }
  const Layers layers(parameters_, width());
  pass_ = width() == hidden_units ? make_vector_pass(layers) : make_dense_pass(layers);
}

int Classifier::width() const { return static_cast<int>((std::ssize(parameters_) - class_count) / parameters_a_unit); }

const Classifier& Classifier::builtin() {
  static const Classifier shipped = parse(embedded::classifier(), "the built-in classifier");
  return shipped;
}

Classifier Classifier::load(const std::string& path) { return parse(read_tensor_file(path, max_file_bytes), path); }

void Classifier::save(const std::string& path) const {
  TensorWriter writer(file_format, metadata_);
  std::span<const float> rest = parameters_;
  for (const auto& [name, shape] : tensor_layout(width())) {
    const std::size_t size = shape.size() == 2 ? shape[0] * shape[1] : shape[0];
    writer.add(name, shape, rest.first(size));
    rest = rest.subspan(size);
  }
  writer.save(path);
}

std::vector<ByClass<float>> Classifier::logits(std::span<const FiveCards> hands) const {
  return pass_->run(hands, ForwardPass::logits);
}

std::vector<ByClass<float>> Classifier::probabilities(std::span<const FiveCards> hands) const {
  return pass_->run(hands, ForwardPass::probabilities);
}

}  // namespace alphapo
