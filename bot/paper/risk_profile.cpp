#include "alphapo/bot/risk_profile.h"

#include <span>

#include "alphapo/base/detail/fail.h"

namespace alphapo {

namespace {

constexpr ByClass<double> one_over_p = [] {
  ByClass<double> inverses{};
  for (int c = 0; c < class_count; ++c) inverses[c] = 1 / five_card_probability(c);
  return inverses;
}();

}  // namespace

void RiskProfile::validate() const {
  constexpr double largest = 1e12;
  const auto require_in_range = [&](std::string_view name, std::span<const double> values) {
    for (const double value : values) {
      if (!(value >= 0 && value <= largest)) fail("{} must be from 0 to {:g}, not {}", name, largest, value);
    }
  };
  require_in_range("risk", {&risk, 1});
  require_in_range("weights", weights);
  require_in_range("thresholds", thresholds);
  require_in_range("call_thresholds", call_thresholds);
  require_in_range("raise_thresholds", raise_thresholds);
  if (!(scale >= 1 / largest && scale <= largest))
    fail("scale must be from {:g} to {:g}, not {}", 1 / largest, largest, scale);
}

double decision_term(const ClassFrequencies& future, const RiskProfile& profile, int hand_class) {
  return profile.risk / profile.scale * future.share(hand_class) * profile.weights[hand_class] /
         five_card_probability(hand_class);
}

double decision_score(const ClassFrequencies& future, const RiskProfile& profile) {
  double sum = 0;
  for (int i = 0; i < class_count; ++i) sum += future.counts[i] * profile.weights[i] * one_over_p[i];
  return profile.risk * sum / (profile.scale * future.completions());
}

}  // namespace alphapo
