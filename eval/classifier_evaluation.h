#pragma once

#include <functional>
#include <span>
#include <vector>

#include "alphapo/base/execution.h"
#include "alphapo/data/dataset.h"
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

/// What a classifier made of one hand.
struct Prediction {
  FiveCards cards;
  HandClass truth = HandClass::high_card;
  ByClass<float> probabilities{};

  HandClass predicted() const { return verdict(probabilities); }
};

/// Sees predictions in the order of their hands, from one thread at a time.
using PredictionVisitor = std::function<void(const Prediction&)>;

ClassifierEvaluation evaluate_rows(const Scorer& scorer, std::span<const Example> rows);

/// Calls its argument once for each row.
using RowSource = std::function<void(const std::function<void(const Example&)>&)>;

/// The same on rows as they come, such as from `read_uci`, in bounded memory.
ClassifierEvaluation evaluate_stream(const Scorer& scorer, const RowSource& source);
ClassifierEvaluation evaluate_stream(const Scorer& scorer, const RowSource& source,
                                     const PredictionVisitor& on_mistake);

/// Scores rows as they come, and passes each prediction on.
void predict(const Scorer& scorer, const RowSource& source, const PredictionVisitor& on_prediction);

/// All 2,598,960 hands against the exact evaluator, each with its cards from 2c up to As.
ClassifierEvaluation evaluate_all_hands(const Scorer& scorer, const Execution& execution = {});
ClassifierEvaluation evaluate_all_hands(const Scorer& scorer, const Execution& execution,
                                        const PredictionVisitor& on_mistake);

}  // namespace alphapo
