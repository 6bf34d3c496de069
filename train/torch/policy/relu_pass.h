#pragma once

#include <memory>
#include <vector>

/// Like network.h, this keeps to C++17 and hides LibTorch.
namespace alphapo::torch_network {

/// A batch on its way through linear layers with a ReLU between each two, and back.
class ReluPass {
 public:
  /// `widths` go from the inputs to the outputs. `parameters` has each layer's weights, row by row, and then its
  /// biases. It and `inputs` must outlive the pass. If `row_length` is given, the inputs are the first of each row.
  ReluPass(const std::vector<int>& widths, const std::vector<float>& parameters, const std::vector<float>& inputs,
           int row_length = 0);
  ~ReluPass();

  /// Those of one row of the batch.
  const float* outputs(std::size_t row) const;

  /// Adds the gradient of a loss by the parameters, given its gradient by each output of each row. Call it at most
  /// once.
  void backward(const std::vector<float>& by_outputs, std::vector<float>& by_parameters);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace alphapo::torch_network
