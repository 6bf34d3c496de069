#pragma once

#include <functional>
#include <span>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/data/uci.h"
#include "alphapo/eval/confusion.h"
#include "alphapo/eval/roc.h"
#include "alphapo/model/classifier.h"

namespace alphapo {

/// The paper's Figures 1 and 2.
struct ClassifierEvaluation {
  ConfusionMatrix confusion;
  ByClass<RocCurve> roc;  ///< each class against the rest
};

/// Gives each hand ten class probabilities. It may be called from several threads at once.
using Scorer = std::function<std::vector<ByClass<float>>(std::span<const FiveCards>)>;

Scorer network_scorer(const Classifier& classifier);
/// The exact evaluator, sure of every answer.
Scorer oracle_scorer();

/// Measures a scorer on rows as they come, in bounded memory.
class ClassifierEvaluator {
 public:
  explicit ClassifierEvaluator(Scorer scorer) : scorer_(std::move(scorer)) {}

  void add(const Example& row);
  void add_scored(HandClass truth, const ByClass<float>& probabilities);
  ClassifierEvaluation result();

 private:
  void score_waiting_rows();

  Scorer scorer_;
  std::vector<FiveCards> waiting_hands_;
  std::vector<HandClass> waiting_labels_;
  ConfusionMatrix confusion_;
  ByClass<RocBuilder> roc_;
};

ClassifierEvaluation evaluate_rows(const Scorer& scorer, std::span<const Example> rows);

/// All 2,598,960 hands against the exact evaluator, each with its cards from 2c up to As.
ClassifierEvaluation evaluate_all_hands(const Scorer& scorer, const Execution& execution = {});

/// The least lead of the true class's logit over every other, on all hands. It is negative if any hand is misjudged.
double smallest_margin(const Classifier& classifier, const Execution& execution = {});

/// How far the logit of `truth` is above the highest of the others.
float margin(const ByClass<float>& logits, HandClass truth);

}  // namespace alphapo
