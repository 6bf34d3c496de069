#pragma once

#include <memory>
#include <span>
#include <vector>

#include "alphapo/model/classifier.h"
#include "alphapo/model/classifier/activation.h"

namespace alphapo {

/// A way to run a classifier. It keeps its own copy of the weights, and any number of threads may use it at once.
/// It is outside the library's namespace because the installed `classifier.h` names it.
class ForwardPass {
 public:
  enum Outputs { logits, probabilities };

  virtual ~ForwardPass() = default;
  virtual std::vector<ByClass<float>> run(std::span<const FiveCards> hands, Outputs outputs) const = 0;
};

}  // namespace alphapo

namespace alphapo::inline model {

/// A classifier's row of parameters, cut into its four tensors. The matrices are stored row by row.
struct Layers {
  Layers(std::span<const float> parameters, int units)
      : width(units),
        hidden_weights(parameters.first(static_cast<std::size_t>(units) * Classifier::inputs)),
        hidden_biases(parameters.subspan(hidden_weights.size(), units)),
        output_weights(parameters.last(static_cast<std::size_t>(units + 1) * class_count).first(units * class_count)),
        output_biases(parameters.last(class_count)) {}

  int width;
  std::span<const float> hidden_weights;  ///< [width, 85]
  std::span<const float> hidden_biases;
  std::span<const float> output_weights;  ///< [10, width]
  std::span<const float> output_biases;
};

/// By Eigen, for any width and activation.
std::shared_ptr<const ForwardPass> make_dense_pass(const Layers& layers, Activation activation);

/// For the paper's 50 sigmoids, which every `alphapo` bot runs on 2.6 million hands before its first decision. It picks
/// the processor's widest vectors at run time, which Eigen cannot; docs/performance.md has the gain.
std::shared_ptr<const ForwardPass> make_vector_pass(const Layers& layers);

}  // namespace alphapo::inline model
