#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "alphapo/base/detail/tensor_file.h"
#include "alphapo/model/policy_network.h"

namespace alphapo::inline model {

/// The arithmetic of a policy network, and of its critic: three hidden layers of one width, and eight outputs.
/// Immutable, and safe to share between threads.
class ReluLayers {
 public:
  /// They are named as in a `torch.nn.Sequential` in which `Linear` and `ReLU` take turns.
  static constexpr std::string_view tensors = "0.weight 0.bias 2.weight 2.bias 4.weight 4.bias 6.weight 6.bias";

  /// `parameters` has each layer's weights, row by row, and then its biases.
  ReluLayers(int inputs, int width, std::vector<float> parameters);
  static ReluLayers read(const TensorReader& reader, int inputs);
  void write(TensorWriter& writer) const;

  static std::ptrdiff_t parameter_count(int inputs, int width);

  /// Of the first `input_count()` of these values.
  PolicyNetwork::Outputs outputs(std::span<const float> inputs) const;

  int input_count() const { return inputs_; }
  int width() const { return width_; }
  const std::vector<float>& parameters() const { return parameters_; }

 private:
  struct Matrices;

  int inputs_;
  int width_;
  std::vector<float> parameters_;
  std::shared_ptr<const Matrices> matrices_;
};

/// The parameters of a network with `count` more inputs before the one at `place`. Their weights are 0, so it answers
/// as before.
std::vector<float> with_idle_inputs(const std::vector<float>& parameters, int inputs, int width, int place, int count);

/// What games must share for one network to play them. Stored networks hold this text.
std::string network_kind(const Rules& rules);

}  // namespace alphapo::inline model
