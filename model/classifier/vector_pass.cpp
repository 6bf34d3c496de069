#include "alphapo/model/classifier/vector_pass.h"

#include <algorithm>
#include <cassert>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "alphapo/model/classifier/vector_pass.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace alphapo::inline model::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 8>;
using Vector = hn::Vec<Floats>;

constexpr int units = Classifier::hidden_units;
constexpr int block = 32;  // hands whose layers stay in the first-level cache

constexpr int hands_at_once = 4;  // in the output layer
static_assert(block % hands_at_once == 0);

constexpr int fraction_bits = 23;  // of a float
/// Limits on powers of two. They keep `power_of_two` in its range, and later products away from the slow subnormal
/// numbers.
constexpr float largest_sigmoid_exponent = 60;
constexpr float least_softmax_exponent = -120;

/// 2^x to about one part in four million, for x in [-126, 126].
///
/// With n the nearest whole number, 2^x is 2^(x - n), which a short polynomial gives, with n added to its exponent.
HWY_INLINE Vector power_of_two(Vector x) {
  const Floats d;
  const hn::RebindToSigned<Floats> di;
  // Floats of this size are whole numbers, so adding it rounds x, and leaves n in the low bits.
  const Vector shifter = hn::Set(d, 0x1.8p23F);
  const Vector shifted = hn::Add(x, shifter);
  const Vector nearest = hn::Sub(shifted, shifter);
  const Vector fraction = hn::Sub(x, nearest);

  Vector series = hn::Set(d, 1.3276472e-3F);  // the terms of 2^f on [-1/2, 1/2], from the fifth power down
  for (const float term : {9.6755410e-3F, 5.5507133e-2F, 2.4022120e-1F, 6.9314697e-1F, 1.0000001F}) {
    series = hn::MulAdd(series, fraction, hn::Set(d, term));
  }
  const auto exponent = hn::ShiftLeft<fraction_bits>(hn::BitCast(di, shifted));  // the shifter's own bits fall off
  return hn::BitCast(d, hn::Add(hn::BitCast(di, series), exponent));
}

/// The rows are already times -log2(e), so the sigmoid of a unit is 1 / (1 + 2^sum).
HWY_INLINE void hidden_layer(const VectorPass& tables, const FiveCards& hand, float* HWY_RESTRICT hidden) {
  const Floats d;
  const Vector one = hn::Set(d, 1);
  const Vector lowest = hn::Set(d, -largest_sigmoid_exponent);
  const Vector highest = hn::Set(d, largest_sigmoid_exponent);
  const float* const row0 = tables.card_rows[0][hand[0].index()];
  const float* const row1 = tables.card_rows[1][hand[1].index()];
  const float* const row2 = tables.card_rows[2][hand[2].index()];
  const float* const row3 = tables.card_rows[3][hand[3].index()];
  const float* const row4 = tables.card_rows[4][hand[4].index()];
  for (std::size_t unit = 0; unit < units; unit += hn::Lanes(d)) {
    const Vector first_two = hn::Add(hn::Load(d, row0 + unit), hn::Load(d, row1 + unit));
    const Vector first_three = hn::Add(first_two, hn::Load(d, row2 + unit));
    const Vector last_two = hn::Add(hn::Load(d, row3 + unit), hn::Load(d, row4 + unit));
    const Vector sum = hn::Add(first_three, last_two);
    const Vector clamped = hn::Min(hn::Max(sum, lowest), highest);
    const Vector sigmoid = hn::Div(one, hn::Add(one, power_of_two(clamped)));
    hn::Store(sigmoid, d, hidden + unit);
  }
}

using HiddenRow = float[VectorPass::padded_units];
using OutputRow = float[VectorPass::padded_outputs];

/// Adds what one hidden unit of one hand gives to two vectors of its outputs.
HWY_INLINE void add_unit(float activation, Vector low_weights, Vector high_weights, Vector& low, Vector& high) {
  const Vector spread = hn::Set(Floats(), activation);
  low = hn::MulAdd(spread, low_weights, low);
  high = hn::MulAdd(spread, high_weights, high);
}

HWY_INLINE void store_pair(Vector low, Vector high, float* to) {
  const Floats d;
  hn::Store(low, d, to);
  hn::Store(high, d, to + hn::Lanes(d));
}

/// Four hands and two vectors of outputs at a time. Eight independent sums keep the multipliers busy while each waits
/// for its last step. They are named one by one because some instruction sets allow no arrays of vectors.
HWY_INLINE void output_layer(const VectorPass& tables, const HiddenRow* hidden, OutputRow* outputs) {
  const Floats d;
  for (std::size_t low = 0; low < class_count; low += 2 * hn::Lanes(d)) {
    const std::size_t high = low + hn::Lanes(d);
    Vector low0 = hn::Load(d, tables.output_biases + low);
    Vector low1 = low0;
    Vector low2 = low0;
    Vector low3 = low0;
    Vector high0 = hn::Load(d, tables.output_biases + high);
    Vector high1 = high0;
    Vector high2 = high0;
    Vector high3 = high0;
    for (int unit = 0; unit < units; ++unit) {
      const Vector low_weights = hn::Load(d, tables.output_weights[unit] + low);
      const Vector high_weights = hn::Load(d, tables.output_weights[unit] + high);
      add_unit(hidden[0][unit], low_weights, high_weights, low0, high0);
      add_unit(hidden[1][unit], low_weights, high_weights, low1, high1);
      add_unit(hidden[2][unit], low_weights, high_weights, low2, high2);
      add_unit(hidden[3][unit], low_weights, high_weights, low3, high3);
    }
    store_pair(low0, high0, outputs[0] + low);
    store_pair(low1, high1, outputs[1] + low);
    store_pair(low2, high2, outputs[2] + low);
    store_pair(low3, high3, outputs[3] + low);
  }
}

/// In three passes over the block, so that the long chains of neighbouring hands overlap.
HWY_INLINE void softmax_rows(OutputRow* outputs) {
  const Floats d;
  const std::size_t lanes = hn::Lanes(d);
  // Turn the logits into powers of two. Taking off the largest changes no ratio, and rules out an overflow.
  for (int hand = 0; hand < block; ++hand) {
    Vector top = hn::Load(d, outputs[hand]);
    for (std::size_t c = lanes; c < class_count; c += lanes) top = hn::Max(top, hn::Load(d, outputs[hand] + c));
    top = hn::MaxOfLanes(d, top);
    for (std::size_t c = 0; c < class_count; c += lanes) {
      const Vector below_top = hn::Sub(hn::Load(d, outputs[hand] + c), top);
      const Vector exponent = hn::Mul(below_top, hn::Set(d, std::numbers::log2e_v<float>));
      hn::Store(hn::Max(exponent, hn::Set(d, least_softmax_exponent)), d, outputs[hand] + c);
    }
  }
  // Raise two to them.
  for (int hand = 0; hand < block; ++hand) {
    for (std::size_t c = 0; c < class_count; c += lanes)
      hn::Store(power_of_two(hn::Load(d, outputs[hand] + c)), d, outputs[hand] + c);
  }
  // Divide by their total.
  for (int hand = 0; hand < block; ++hand) {
    Vector total = hn::Load(d, outputs[hand]);
    for (std::size_t c = lanes; c < class_count; c += lanes) total = hn::Add(total, hn::Load(d, outputs[hand] + c));
    total = hn::SumOfLanes(d, total);
    for (std::size_t c = 0; c < class_count; c += lanes)
      hn::Store(hn::Div(hn::Load(d, outputs[hand] + c), total), d, outputs[hand] + c);
  }
}

void forward(const VectorPass& tables, const FiveCards* hands, std::size_t count, bool softmax,
             ByClass<float>* results) {
  HWY_ALIGN HiddenRow hidden[block]{};
  HWY_ALIGN OutputRow outputs[block]{};
  for (std::size_t first = 0; first < count; first += block) {
    const std::size_t size = std::min<std::size_t>(block, count - first);
    for (std::size_t i = 0; i < size; ++i) hidden_layer(tables, hands[first + i], hidden[i]);
    // A last block that is short goes through whole. Its spare rows hold earlier hands or zeros, and are not copied.
    for (std::size_t i = 0; i < block; i += hands_at_once) output_layer(tables, hidden + i, outputs + i);
    if (softmax) softmax_rows(outputs);
    for (std::size_t i = 0; i < size; ++i)
      hwy::CopyBytes<sizeof(ByClass<float>)>(outputs[i], results[first + i].data());
  }
}

}  // namespace alphapo::inline model::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace alphapo::inline model {

HWY_EXPORT(forward);

VectorPass::VectorPass(const Layers& layers) {
  constexpr int units = Classifier::hidden_units;
  assert(layers.width == units);
  for (int position = 0; position < 5; ++position) {
    for (const Card card : CardSet::full_deck()) {
      const auto [suit, rank] = Classifier::inputs_of(card);
      for (int unit = 0; unit < units; ++unit) {
        const auto weights =
            layers.hidden_weights.subspan(unit * Classifier::inputs + position * Classifier::inputs_per_card);
        const float bias = position == 0 ? layers.hidden_biases[unit] : 0;
        const double sum = double{weights[suit]} + weights[rank] + bias;
        card_rows[position][card.index()][unit] = static_cast<float>(-std::numbers::log2e * sum);
      }
    }
  }
  constexpr float padding_bias = -1e30F;  // so that a spare output loses every softmax
  std::ranges::fill(output_biases, padding_bias);
  for (int c = 0; c < class_count; ++c) {
    for (int unit = 0; unit < units; ++unit) output_weights[unit][c] = layers.output_weights[c * units + unit];
    output_biases[c] = layers.output_biases[c];
  }
}

std::vector<ByClass<float>> VectorPass::run(std::span<const FiveCards> hands, Outputs outputs) const {
  std::vector<ByClass<float>> results(hands.size());
  HWY_DYNAMIC_DISPATCH(forward)(*this, hands.data(), hands.size(), outputs == probabilities, results.data());
  return results;
}

std::shared_ptr<const ForwardPass> make_vector_pass(const Layers& layers) {
  return std::make_shared<VectorPass>(layers);
}

}  // namespace alphapo::inline model
#endif
