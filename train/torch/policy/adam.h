#pragma once

#include <cstdint>
#include <memory>
#include <vector>

/// Like network.h, this keeps to C++17 and hides LibTorch.
namespace alphapo::torch_network {

/// LibTorch's Adam, working in place on plain lists, so that a checkpoint can hold its whole state.
class Adam {
 public:
  /// The three lists are equally long, and must stay where they are.
  Adam(std::vector<float>& parameters, std::vector<float>& mean_gradients, std::vector<float>& mean_squares,
       double momentum);
  ~Adam();

  /// `number` counts the steps from 1.
  void step(std::vector<float>& gradient, double rate, std::int64_t number);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace alphapo::torch_network
