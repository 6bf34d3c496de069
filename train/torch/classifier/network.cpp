#include "alphapo/train/torch/classifier/network.h"

#include <cstring>

#include <ATen/Parallel.h>
#include <dlfcn.h>
#include <torch/optim/adam.h>
#include <torch/optim/lbfgs.h>
#include <torch/optim/sgd.h>
#include <torch/types.h>

#include "alphapo/train/torch/classifier/flush_subnormals.h"

namespace alphapo::torch_network {
namespace {

/// A tensor over memory that LibTorch only reads.
template <typename T>
torch::Tensor view_of(const std::vector<T>& values) {
  return torch::from_blob(const_cast<T*>(values.data()), {static_cast<std::int64_t>(values.size())},
                          c10::CppTypeToScalarType<T>::value);
}

template <typename T>
std::vector<T> copy_of(const torch::Tensor& tensor) {
  return {tensor.data_ptr<T>(), tensor.data_ptr<T>() + tensor.numel()};
}

torch::Tensor forward(const torch::Tensor& parameters, const Batch& batch) {
  const std::int64_t units = (parameters.numel() - outputs) / (batch.width + 1 + outputs);
  const auto layers = parameters.split_with_sizes({units * batch.width, units, outputs * units, outputs});
  const torch::Tensor inputs = view_of<float>(batch.inputs).view({-1, batch.width});
  const torch::Tensor hidden = torch::linear(inputs, layers[0].view({units, batch.width}), layers[1]).sigmoid_();
  return torch::linear(hidden, layers[2].view({outputs, units}), layers[3]);
}

torch::Tensor summed_loss(const torch::Tensor& parameters, const Batch& batch) {
  return torch::cross_entropy_loss(forward(parameters, batch), view_of<std::int64_t>(batch.labels), {},
                                   at::Reduction::Sum);
}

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

struct BatchOptimizer::State {
  torch::Tensor parameters;
  std::unique_ptr<torch::optim::Optimizer> optimizer;
};

BatchOptimizer::BatchOptimizer(Kind kind, const std::vector<float>& parameters, double weight_decay)
    : state_(std::make_unique<State>()) {
  constexpr double momentum = 0.9;
  constexpr double squares_momentum = 0.99;
  at::internal::lazy_init_num_threads();
  state_->parameters = view_of(parameters).clone().requires_grad_();
  const std::vector<torch::Tensor> tensors{state_->parameters};
  if (kind == adam) {
    const auto options = torch::optim::AdamOptions().betas({momentum, squares_momentum}).weight_decay(weight_decay);
    state_->optimizer = std::make_unique<torch::optim::Adam>(tensors, options);
  } else {
    const auto options = torch::optim::SGDOptions(0).momentum(momentum).weight_decay(weight_decay);
    state_->optimizer = std::make_unique<torch::optim::SGD>(tensors, options);
  }
}

BatchOptimizer::~BatchOptimizer() = default;

void BatchOptimizer::step(const Batch& batch, double learning_rate) {
  const FlushSubnormals flush;
  state_->optimizer->param_groups()[0].options().set_lr(learning_rate);
  state_->optimizer->zero_grad();
  (summed_loss(state_->parameters, batch) / static_cast<double>(batch.labels.size())).backward();
  state_->optimizer->step();
}

std::vector<float> BatchOptimizer::parameters() const { return copy_of<float>(state_->parameters); }

struct Lbfgs::State {
  static constexpr int remembered_steps = 20;

  State(Objective function, const std::vector<double>& start)
      : objective(std::move(function)),
        point(view_of(start).clone().requires_grad_()),
        optimizer({point},
                  torch::optim::LBFGSOptions(1).history_size(remembered_steps).line_search_fn("strong_wolfe")) {}

  Objective objective;
  torch::Tensor point;
  torch::optim::LBFGS optimizer;
};

Lbfgs::Lbfgs(Objective objective, const std::vector<double>& start)
    : state_(std::make_unique<State>(std::move(objective), start)) {}

Lbfgs::~Lbfgs() = default;

bool Lbfgs::iterate(int count) {
  constexpr std::int64_t most_evaluations_a_step = 25;
  at::internal::lazy_init_num_threads();
  auto& options = static_cast<torch::optim::LBFGSOptions&>(state_->optimizer.param_groups()[0].options());
  options.max_iter(count).max_eval(count * most_evaluations_a_step);
  const std::vector<double> before = point();
  state_->optimizer.step([&] {
    std::vector<double> gradient(before.size());
    const double value = state_->objective(point(), gradient);
    state_->point.mutable_grad() = view_of(gradient).clone();
    return torch::scalar_tensor(value, torch::kDouble);
  });
  return point() != before;
}

std::vector<double> Lbfgs::point() const { return copy_of<double>(state_->point); }

}  // namespace alphapo::torch_network
