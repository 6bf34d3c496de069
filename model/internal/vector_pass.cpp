#include "alphapo/model/internal/vector_pass.h"

#include <algorithm>
#include <cassert>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "alphapo/model/internal/vector_pass.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace alphapo::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 8>;
using Vector = hn::Vec<Floats>;

constexpr int units = Classifier::hidden_units;
constexpr int block = 32;  // hands whose layers stay in the first-level cache

/// 2^x to about one part in four million, for x in [-126, 126].
HWY_INLINE Vector power_of_two(Vector x) {
  const Floats d;
  const hn::RebindToSigned<Floats> di;
  const Vector shifter = hn::Set(d, 0x1.8p23F);  // adding it leaves the rounded x in the low bits
  const Vector shifted = hn::Add(x, shifter);
  const Vector fraction = hn::Sub(x, hn::Sub(shifted, shifter));
  Vector series = hn::Set(d, 1.3276472e-3F);
  for (const float term : {9.6755410e-3F, 5.5507133e-2F, 2.4022120e-1F, 6.9314697e-1F, 1.0000001F}) {
    series = hn::MulAdd(series, fraction, hn::Set(d, term));
  }
  return hn::BitCast(d, hn::Add(hn::BitCast(di, series), hn::ShiftLeft<23>(hn::BitCast(di, shifted))));
}

HWY_INLINE void hidden_layer(const VectorPass& tables, const FiveCards& hand, float* HWY_RESTRICT hidden) {
  const Floats d;
  const Vector one = hn::Set(d, 1);
  const auto& rows = tables.card_rows;
  const float *a = rows[0][hand[0].index()], *b = rows[1][hand[1].index()], *c = rows[2][hand[2].index()],
              *e = rows[3][hand[3].index()], *f = rows[4][hand[4].index()];
  for (std::size_t unit = 0; unit < units; unit += hn::Lanes(d)) {
    const Vector sum = hn::Add(hn::Add(hn::Add(hn::Load(d, a + unit), hn::Load(d, b + unit)), hn::Load(d, c + unit)),
                               hn::Add(hn::Load(d, e + unit), hn::Load(d, f + unit)));
    // The clamp also keeps later products away from the slow subnormal numbers.
    const Vector clamped = hn::Min(hn::Max(sum, hn::Set(d, -60)), hn::Set(d, 60));
    hn::Store(hn::Div(one, hn::Add(one, power_of_two(clamped))), d, hidden + unit);
  }
}

using HiddenRow = float[VectorPass::padded_units];
using OutputRow = float[VectorPass::padded_outputs];

/// Four hands and two vectors of outputs at a time, which is eight independent sums.
HWY_INLINE void output_layer(const VectorPass& tables, const HiddenRow* hidden, OutputRow* outputs) {
  const Floats d;
  for (std::size_t low = 0; low < class_count; low += 2 * hn::Lanes(d)) {
    const std::size_t high = low + hn::Lanes(d);
    Vector low0 = hn::Load(d, tables.output_biases + low), low1 = low0, low2 = low0, low3 = low0;
    Vector high0 = hn::Load(d, tables.output_biases + high), high1 = high0, high2 = high0, high3 = high0;
    for (int unit = 0; unit < units; ++unit) {
      const Vector low_weights = hn::Load(d, tables.output_weights[unit] + low);
      const Vector high_weights = hn::Load(d, tables.output_weights[unit] + high);
      const Vector h0 = hn::Set(d, hidden[0][unit]), h1 = hn::Set(d, hidden[1][unit]);
      const Vector h2 = hn::Set(d, hidden[2][unit]), h3 = hn::Set(d, hidden[3][unit]);
      low0 = hn::MulAdd(h0, low_weights, low0), high0 = hn::MulAdd(h0, high_weights, high0);
      low1 = hn::MulAdd(h1, low_weights, low1), high1 = hn::MulAdd(h1, high_weights, high1);
      low2 = hn::MulAdd(h2, low_weights, low2), high2 = hn::MulAdd(h2, high_weights, high2);
      low3 = hn::MulAdd(h3, low_weights, low3), high3 = hn::MulAdd(h3, high_weights, high3);
    }
    hn::Store(low0, d, outputs[0] + low), hn::Store(high0, d, outputs[0] + high);
    hn::Store(low1, d, outputs[1] + low), hn::Store(high1, d, outputs[1] + high);
    hn::Store(low2, d, outputs[2] + low), hn::Store(high2, d, outputs[2] + high);
    hn::Store(low3, d, outputs[3] + low), hn::Store(high3, d, outputs[3] + high);
  }
}

/// In three passes over the block, so that the long chains of neighbouring hands overlap.
HWY_INLINE void softmax_rows(OutputRow* outputs) {
  const Floats d;
  const std::size_t lanes = hn::Lanes(d);
  for (int hand = 0; hand < block; ++hand) {
    Vector top = hn::Load(d, outputs[hand]);
    for (std::size_t c = lanes; c < class_count; c += lanes) top = hn::Max(top, hn::Load(d, outputs[hand] + c));
    top = hn::MaxOfLanes(d, top);
    for (std::size_t c = 0; c < class_count; c += lanes) {
      const Vector exponent =
          hn::Mul(hn::Sub(hn::Load(d, outputs[hand] + c), top), hn::Set(d, std::numbers::log2e_v<float>));
      hn::Store(hn::Max(exponent, hn::Set(d, -120)), d, outputs[hand] + c);
    }
  }
  for (int hand = 0; hand < block; ++hand) {
    for (std::size_t c = 0; c < class_count; c += lanes)
      hn::Store(power_of_two(hn::Load(d, outputs[hand] + c)), d, outputs[hand] + c);
  }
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
    for (std::size_t i = 0; i < block; i += 4) output_layer(tables, hidden + i, outputs + i);
    if (softmax) softmax_rows(outputs);
    for (std::size_t i = 0; i < size; ++i)
      hwy::CopyBytes<sizeof(ByClass<float>)>(outputs[i], results[first + i].data());
  }
}

}  // namespace alphapo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace alphapo {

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
        const double sum = double{weights[suit]} + weights[rank] + (position == 0 ? layers.hidden_biases[unit] : 0);
        card_rows[position][card.index()][unit] = static_cast<float>(-std::numbers::log2e * sum);
      }
    }
  }
  std::ranges::fill(output_biases, -1e30F);  // the padding loses every softmax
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

}  // namespace alphapo
#endif
