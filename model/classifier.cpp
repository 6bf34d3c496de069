#include "alphapo/model/classifier.h"

#include <algorithm>
#include <cmath>

#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/file.h"
#include "alphapo/model/internal/inference.h"
#include "alphapo/model/internal/tensor_file.h"

namespace alphapo {
namespace embedded {
std::string_view classifier();
}  // namespace embedded

namespace {

constexpr TensorFormat file_format{.name = "alphapo-classifier", .version = 1, .metadata_optional = true};
constexpr std::size_t max_file_bytes = 16 << 20;
constexpr float max_weight = 1e12F;  // so that no sum overflows

std::vector<std::pair<std::string, Shape>> tensor_layout() {
  return {{"hidden.weight", {Classifier::hidden_units, Classifier::inputs}},
          {"hidden.bias", {Classifier::hidden_units}},
          {"output.weight", {class_count, Classifier::hidden_units}},
          {"output.bias", {class_count}}};
}

Classifier parse(std::string_view bytes, const std::string& source) {
  const TensorReader reader(bytes, source, file_format);
  std::vector<float> parameters;
  for (const auto& [name, shape] : tensor_layout()) {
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
  if (parameters_.size() != parameter_count)
    fail("a classifier has {} parameters, not {}", parameter_count, parameters_.size());
  if (!std::ranges::all_of(parameters_, [](float value) { return std::abs(value) <= max_weight; })) {
    fail("a classifier's weights must be numbers no larger than {}", max_weight);
  }
  tables_ = std::make_shared<const InferenceTables>(parameters_);
}

const Classifier& Classifier::builtin() {
  static const Classifier shipped = parse(embedded::classifier(), "the built-in classifier");
  return shipped;
}

Classifier Classifier::load(const std::string& path) { return parse(read_tensor_file(path, max_file_bytes), path); }

void Classifier::save(const std::string& path) const {
  TensorWriter writer(file_format, metadata_);
  std::span<const float> rest = parameters_;
  for (const auto& [name, shape] : tensor_layout()) {
    const std::size_t size = shape.size() == 2 ? shape[0] * shape[1] : shape[0];
    writer.add(name, shape, rest.first(size));
    rest = rest.subspan(size);
  }
  write_file(path, writer.bytes());
}

std::vector<ByClass<float>> Classifier::logits(std::span<const FiveCards> hands) const {
  return run_network(*tables_, hands, false);
}

std::vector<ByClass<float>> Classifier::probabilities(std::span<const FiveCards> hands) const {
  return run_network(*tables_, hands, true);
}

}  // namespace alphapo
