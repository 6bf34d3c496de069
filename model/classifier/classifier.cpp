#include "alphapo/model/classifier.h"

#include <algorithm>
#include <cmath>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/tensor_file.h"
#include "alphapo/model/classifier/activation.h"
#include "alphapo/model/classifier/forward_pass.h"

namespace alphapo {
namespace embedded {
std::string_view classifier();
}  // namespace embedded

namespace {

constexpr TensorFormat file_format{.name = "alphapo-classifier",
                                   .version = 2,
                                   .metadata_optional = true,
                                   .tensors = "hidden.weight hidden.bias output.weight output.bias"};
/// A program that knows only this version takes every network for sigmoids. So it may read those, and no others.
constexpr int sigmoid_version = 1;
constexpr std::size_t max_file_bytes = 16 << 20;
constexpr float max_weight = 1e12F;  // so that no sum overflows

constexpr int parameters_a_unit = Classifier::inputs + 1 + class_count;

std::vector<std::pair<std::string, Shape>> tensor_layout(std::int64_t width) {
  return {{"hidden.weight", {width, Classifier::inputs}},
          {"hidden.bias", {width}},
          {"output.weight", {class_count, width}},
          {"output.bias", {class_count}}};
}

Classifier parse(const TensorReader& reader) {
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
  const Activation units = Activation::named_in(metadata_);
  const bool has_sigmoids = units.kind == Activation::sigmoid;
  if (has_sigmoids) {
    metadata_.erase(Activation::key);
  } else {
    metadata_[Activation::key] = units.name();
  }
  const Layers layers(parameters_, width());
  pass_ = has_sigmoids && width() == hidden_units ? make_vector_pass(layers) : make_dense_pass(layers, units);
}

std::string Classifier::activation() const { return std::string(Activation::named_in(metadata_).name()); }

int Classifier::width() const { return static_cast<int>((std::ssize(parameters_) - class_count) / parameters_a_unit); }

const Classifier& Classifier::builtin() {
  static const Classifier shipped = parse(TensorReader(embedded::classifier(), "the built-in classifier", file_format));
  return shipped;
}

Classifier Classifier::load(const std::string& path) {
  const std::string bytes = read_tensor_file(path, max_file_bytes);
  const TensorReader reader(bytes, path, file_format);
  Classifier loaded = parse(reader);
  // Earlier releases named no activation, but they wrote only sigmoids, and always a checksum.
  if (!reader.metadata().contains(Activation::key) && !reader.has_checksum()) {
    loaded.notes_.push_back(
        path +
        " names no activation, so its hidden units are assumed to be sigmoids. To record theirs, save it with "
        "metadata such as {\"activation\": \"relu\"} or {\"activation\": \"sigmoid\"}");
  }
  return loaded;
}

void Classifier::save(const std::string& path) const {
  TensorFormat format = file_format;
  if (Activation::named_in(metadata_).kind == Activation::sigmoid) format.version = sigmoid_version;
  Metadata entries = metadata_;
  entries[Activation::key] = activation();
  TensorWriter writer(format, entries);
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
