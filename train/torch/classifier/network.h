#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

/// With relu_pass.h, the only code that touches LibTorch: a network with any number of inputs and sigmoid units, and 10
/// outputs, whose parameters lie in one row as `Classifier` takes them. It keeps to C++17, because Clang rejects
/// LibTorch 1 as C++20.
namespace alphapo::torch_network {

inline constexpr int outputs = 10;
using Outputs = std::array<float, outputs>;

/// Rows of inputs, with their classes.
struct Batch {
  int width = 0;
  std::vector<float> inputs;
  std::vector<std::int64_t> labels;
};

/// Holds LibTorch and its BLAS to the calling thread. On layers this small their two thread pools only fight, so the
/// recipes spread whole batches over our own parallel loop instead.
void use_calling_thread_only();

std::vector<Outputs> probabilities(const std::vector<float>& parameters, const Batch& batch);

/// The cross-entropy summed over the batch. Its gradient goes into `gradient`.
double loss_and_gradient(const std::vector<float>& parameters, const Batch& batch, std::vector<float>& gradient);

/// Descent on the mean cross-entropy of one small batch at a time.
class BatchOptimizer {
 public:
  enum Kind { adam, sgd_with_momentum };

  /// `weight_decay` times each parameter is added to its gradient.
  BatchOptimizer(Kind kind, const std::vector<float>& parameters, double weight_decay);
  ~BatchOptimizer();

  void step(const Batch& batch, double learning_rate);
  std::vector<float> parameters() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Limited-memory BFGS with a line search, on any objective.
class Lbfgs {
 public:
  /// Returns the value at `point`, and fills `gradient`, which has its size.
  using Objective = std::function<double(const std::vector<double>& point, std::vector<double>& gradient)>;

  Lbfgs(Objective objective, const std::vector<double>& start);
  ~Lbfgs();

  /// Up to `count` iterations. Returns false once they no longer move the point.
  bool iterate(int count);
  std::vector<double> point() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace alphapo::torch_network
