#include "alphapo/train/torch/network.h"

#include <cstring>

#include <ATen/Parallel.h>
#include <dlfcn.h>
#include <torch/optim/adam.h>
#include <torch/types.h>

namespace alphapo::torch_network {
namespace {

/// A tensor over memory that LibTorch only reads.
template <typename T>
torch::Tensor view_of(const std::vector<T>& values) {
  return torch::from_blob(const_cast<T*>(values.data()), {static_cast<std::int64_t>(values.size())},
                          c10::CppTypeToScalarType<T>::value);
}

torch::Tensor forward(const torch::Tensor& parameters, const Batch& batch) {
  constexpr std::int64_t units = hidden_units;
  const auto layers = parameters.split_with_sizes({units * batch.width, units, outputs * units, outputs});
  const torch::Tensor inputs = view_of<float>(batch.inputs).view({-1, batch.width});
  const torch::Tensor hidden = torch::linear(inputs, layers[0].view({units, batch.width}), layers[1]).sigmoid_();
  return torch::linear(hidden, layers[2].view({outputs, units}), layers[3]);
}

torch::Tensor summed_loss(const torch::Tensor& parameters, const Batch& batch) {
  return torch::cross_entropy_loss(forward(parameters, batch), view_of<std::int64_t>(batch.labels), {},
                                   at::Reduction::Sum);
}

/// Confident outputs make subnormal gradients, which some processors handle a hundred times more slowly.
struct FlushSubnormals {
  FlushSubnormals() { at::globalContext().setFlushDenormal(true); }
  ~FlushSubnormals() { at::globalContext().setFlushDenormal(false); }
};

}  // namespace

void use_calling_thread_only() {
  at::set_num_threads(1);
  if (void* const limit_openblas = dlsym(RTLD_DEFAULT, "openblas_set_num_threads")) {
    reinterpret_cast<void (*)(int)>(limit_openblas)(1);
  }
}

std::vector<Outputs> probabilities(const std::vector<float>& parameters, const Batch& batch) {
  at::internal::lazy_init_num_threads();
  const torch::Tensor result = forward(view_of(parameters), batch).softmax(1).contiguous();
  std::vector<Outputs> rows(batch.labels.size());
  std::memcpy(rows.data(), result.data_ptr<float>(), result.nbytes());
  return rows;
}

double loss_and_gradient(const std::vector<float>& parameters, const Batch& batch, std::vector<float>& gradient) {
  at::internal::lazy_init_num_threads();
  const FlushSubnormals flush;
  const torch::Tensor leaf = view_of(parameters).requires_grad_();
  const torch::Tensor loss = summed_loss(leaf, batch);
  loss.backward();
  std::memcpy(gradient.data(), leaf.grad().contiguous().data_ptr<float>(), gradient.size() * sizeof(float));
  return loss.item<double>();
}

struct Adam::State {
  explicit State(const std::vector<float>& start)
      : parameters(view_of(start).clone().requires_grad_()),
        optimizer({parameters}, torch::optim::AdamOptions().betas({0.9, 0.99})) {}

  torch::Tensor parameters;
  torch::optim::Adam optimizer;
};

Adam::Adam(const std::vector<float>& parameters) : state_(std::make_unique<State>(parameters)) {}
Adam::~Adam() = default;

void Adam::step(const Batch& batch, double learning_rate) {
  const FlushSubnormals flush;
  state_->optimizer.param_groups()[0].options().set_lr(learning_rate);
  state_->optimizer.zero_grad();
  (summed_loss(state_->parameters, batch) / static_cast<double>(batch.labels.size())).backward();
  state_->optimizer.step();
}

std::vector<float> Adam::parameters() const {
  const float* const first = state_->parameters.data_ptr<float>();
  return {first, first + state_->parameters.numel()};
}

}  // namespace alphapo::torch_network
