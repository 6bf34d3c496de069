#include <algorithm>
#include <cmath>
#include <numbers>

#include <Eigen/Core>

#include "alphapo/model/classifier/forward_pass.h"

namespace alphapo::inline model {
namespace {

using RowMajorMatrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using OutputVector = Eigen::Vector<float, class_count>;

constexpr int positions = std::tuple_size_v<FiveCards>;
/// Both keep exponentials away from the subnormal numbers, which are slow, and a probability above zero.
constexpr float saturated_input = 40;
constexpr float lowest_exponent = -80;

/// x times the chance that a standard normal variable is below x.
float gelu_of(float x) { return x * (1 + std::erf(x / std::numbers::sqrt2_v<float>)) / 2; }

/// Turns the hidden units' sums into their outputs.
void activate(Activation activation, Eigen::VectorXf& sums) {
  auto x = sums.array();
  const auto bounded = x.max(-saturated_input).min(saturated_input);
  const auto sigmoid = (1 + (-bounded).exp()).inverse();
  switch (activation.kind) {
    case Activation::sigmoid: x = sigmoid; break;
    case Activation::tanh: x = x.tanh(); break;
    case Activation::relu: x = x.max(0.0F); break;
    case Activation::leaky_relu: x = x.max(activation.negative_slope * x); break;  // the slope is at most 1
    case Activation::elu: x = x.max(0.0F) + (bounded.min(0.0F).exp() - 1); break;
    case Activation::gelu: x = x.unaryExpr(&gelu_of); break;
    case Activation::silu: x = x.max(-saturated_input) * sigmoid; break;
    case Activation::softplus: x = x.max(0.0F) + (1 + (-bounded.abs()).exp()).log(); break;  // log(1 + e^x)
    case Activation::identity: break;
  }
}

class DensePass final : public ForwardPass {
 public:
  DensePass(const Layers& layers, Activation activation)
      : activation_(activation),
        card_columns_(layers.width, positions * card_count),
        hidden_biases_(Eigen::VectorXf::Map(layers.hidden_biases.data(), layers.width)),
        output_weights_(RowMajorMatrix::Map(layers.output_weights.data(), class_count, layers.width)),
        output_biases_(OutputVector::Map(layers.output_biases.data())) {
    const auto weights = RowMajorMatrix::Map(layers.hidden_weights.data(), layers.width, Classifier::inputs);
    for (int position = 0; position < positions; ++position) {
      const int first_input = position * Classifier::inputs_per_card;
      for (const Card card : CardSet::full_deck()) {
        const auto [suit, rank] = Classifier::inputs_of(card);
        card_columns_.col(column_of(position, card)) =
            weights.col(first_input + suit) + weights.col(first_input + rank);
      }
    }
  }

  /// One hand at a time, so that a hand's outputs do not depend on its place in a batch, even in the last bit.
  std::vector<ByClass<float>> run(std::span<const FiveCards> hands, Outputs outputs) const override {
    std::vector<ByClass<float>> results(hands.size());
    Eigen::VectorXf hidden(hidden_biases_.size());
    for (std::size_t i = 0; i < hands.size(); ++i) {
      const auto card = [&](int position) { return card_columns_.col(column_of(position, hands[i][position])); };
      hidden = hidden_biases_ + card(0) + card(1) + card(2) + card(3) + card(4);
      activate(activation_, hidden);

      OutputVector result = output_biases_ + output_weights_.lazyProduct(hidden);
      if (outputs == probabilities) {
        result = (result.array() - result.maxCoeff()).max(lowest_exponent).exp();
        result /= result.sum();
      }
      OutputVector::Map(results[i].data()) = result;
    }
    return results;
  }

 private:
  static int column_of(int position, Card card) { return position * card_count + card.index(); }

  Activation activation_;
  /// What a card in a position adds to each unit. Only ten inputs are ones, so five columns make the first layer.
  Eigen::MatrixXf card_columns_;
  Eigen::VectorXf hidden_biases_;
  RowMajorMatrix output_weights_;
  OutputVector output_biases_;
};

}  // namespace

std::shared_ptr<const ForwardPass> make_dense_pass(const Layers& layers, Activation activation) {
  return std::make_shared<DensePass>(layers, activation);
}

}  // namespace alphapo::inline model
