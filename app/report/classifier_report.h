#pragma once

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/eval/classifier_evaluation.h"

namespace alphapo::app {

/// Adds the confusion matrix and the ROC curves. `subject` says what was measured, as in "the held-out split".
void describe_evaluation(Document& document, const ClassifierEvaluation& evaluation, const std::string& subject);

/// The keys `confusion`, `precision`, `recall`, `f1`, `auc` and `roc`.
Json evaluation_json(const ClassifierEvaluation& evaluation);

}  // namespace alphapo::app
