#pragma once

#include <array>
#include <string>

#include "alphapo/model/lookahead.h"
#include "alphapo/poker/rules.h"

namespace alphapo {

using ByStreet = std::array<double, max_streets>;

/// The paper's P: the chance that five cards fall in a class.
constexpr double five_card_probability(int hand_class) {
  return static_cast<double>(five_card_counts[hand_class]) / five_card_hands;
}

/// The parameters of AlphaPo's decision function. The paper gives no values; docs/paper.md explains ours.
struct RiskProfile {
  double risk = 0.8;  ///< Rf
  double scale = 1;   ///< C
  /// W: P times the chance that a final hand of the class wins a showdown, so that at Rf = C = 1 the score is roughly
  /// the chance of winning.
  ByClass<double> weights = [] {
    ByClass<double> chances{0.170, 0.423, 0.668, 0.745, 0.868, 0.867, 0.906, 0.928, 0.974, 0.995};
    for (int c = 0; c < class_count; ++c) chances[c] *= five_card_probability(c);
    return chances;
  }();
  /// In a game without raises, the least score that continues.
  ByStreet thresholds{0.20, 0.32, 0.24, 0.12};

  /// In a limit game, the least score that calls is this times the price: the call's share of the pot after it.
  ByStreet call_thresholds{0.8, 0.8, 0.8, 0.8};
  /// The least score that raises is this times one plus the price.
  ByStreet raise_thresholds{0.40, 0.42, 0.42, 0.40};

  /// Throws if a value is negative or not a number, or if `scale` is 0.
  void validate() const;

  friend bool operator==(const RiskProfile&, const RiskProfile&) = default;
};

/// One class's part of the score: Rf / C * F[i] * W[i] / P[i].
double decision_term(const ClassFrequencies& future, const RiskProfile& profile, int hand_class);

/// Df = Rf / C * sum of F[i] * W[i] / P[i]: how promising the cards to come are, scaled by the appetite for risk.
double decision_score(const ClassFrequencies& future, const RiskProfile& profile);

/// The TOML file of docs/formats.md. What it leaves out keeps its default. Two profiles are built in:
/// "graded", whose risk factor works as a dial, and "tuned", for limit hold'em.
RiskProfile load_profile(const std::string& path);
void save_profile(const RiskProfile& profile, const std::string& path);

}  // namespace alphapo
