#include "alphapo/train/torch/policy/adam.h"

#include <torch/optim/adam.h>
#include <torch/types.h>

#include "alphapo/train/torch/classifier/flush_subnormals.h"

namespace alphapo::torch_network {
namespace {

constexpr double squares_momentum = 0.999;

torch::Tensor view_of(std::vector<float>& values) {
  return torch::from_blob(values.data(), {static_cast<std::int64_t>(values.size())});
}

}  // namespace

struct Adam::State {
  State(const torch::Tensor& tensor, double momentum)
      : parameters(tensor), optimizer({tensor}, torch::optim::AdamOptions().betas({momentum, squares_momentum})) {}

  torch::optim::AdamParamState& moments() {
    return static_cast<torch::optim::AdamParamState&>(*optimizer.state().begin()->second);
  }

  torch::Tensor parameters;
  torch::optim::Adam optimizer;
};

Adam::Adam(std::vector<float>& parameters, std::vector<float>& mean_gradients, std::vector<float>& mean_squares,
           double momentum)
    : state_(std::make_unique<State>(view_of(parameters), momentum)) {
  // LibTorch makes its moments at the first step. One with no gradient moves nothing, and lets us put ours there.
  state_->parameters.mutable_grad() = torch::zeros_like(state_->parameters);
  state_->optimizer.step();
  state_->moments().exp_avg(view_of(mean_gradients)).exp_avg_sq(view_of(mean_squares));
}

Adam::~Adam() = default;

void Adam::step(std::vector<float>& gradient, double rate, std::int64_t number) {
  const FlushSubnormals flush;
  state_->moments().step(number - 1);
  state_->optimizer.param_groups()[0].options().set_lr(rate);
  state_->parameters.mutable_grad() = view_of(gradient);
  state_->optimizer.step();
}

}  // namespace alphapo::torch_network
