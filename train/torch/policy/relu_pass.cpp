#include "alphapo/train/torch/policy/relu_pass.h"

#include <ATen/Parallel.h>
#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/linear.h>

namespace alphapo::torch_network {
namespace {

/// A tensor over memory that LibTorch only reads.
at::Tensor view_of(const float* values, at::IntArrayRef shape) {
  return at::from_blob(const_cast<float*>(values), shape);
}

}  // namespace

struct ReluPass::State {
  std::vector<at::Tensor> parameters;
  at::Tensor outputs;
  const float* first_output = nullptr;
  std::size_t width = 0;  // of a row of outputs
};

ReluPass::ReluPass(const std::vector<int>& widths, const std::vector<float>& parameters,
                   const std::vector<float>& inputs, int row_length)
    : state_(std::make_unique<State>()) {
  at::internal::lazy_init_num_threads();
  const float* next = parameters.data();
  const auto take = [&](at::IntArrayRef shape) {
    state_->parameters.push_back(view_of(next, shape).requires_grad_());
    next += state_->parameters.back().numel();
    return state_->parameters.back();
  };

  const std::int64_t length = row_length > 0 ? row_length : widths[0];
  const std::int64_t rows = static_cast<std::int64_t>(inputs.size()) / length;
  at::Tensor units = view_of(inputs.data(), {rows, length}).narrow(1, 0, widths[0]);
  for (std::size_t layer = 1; layer < widths.size(); ++layer) {
    const at::Tensor weights = take({widths[layer], widths[layer - 1]});
    const at::Tensor biases = take({widths[layer]});
    units = at::linear(layer == 1 ? units : units.relu_(), weights, biases);
  }
  state_->outputs = units.contiguous();
  state_->first_output = state_->outputs.data_ptr<float>();
  state_->width = widths.back();
}

ReluPass::~ReluPass() = default;

const float* ReluPass::outputs(std::size_t row) const { return state_->first_output + row * state_->width; }

void ReluPass::backward(const std::vector<float>& by_outputs, std::vector<float>& by_parameters) {
  state_->outputs.backward(view_of(by_outputs.data(), state_->outputs.sizes()));
  float* next = by_parameters.data();
  for (const at::Tensor& tensor : state_->parameters) {
    at::from_blob(next, tensor.sizes()).add_(tensor.grad());
    next += tensor.numel();
  }
}

}  // namespace alphapo::torch_network
