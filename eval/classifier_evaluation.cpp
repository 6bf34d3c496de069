#include "alphapo/eval/classifier_evaluation.h"

#include <algorithm>
#include <limits>

#include "alphapo/base/internal/parallel.h"
#include "alphapo/poker/evaluator.h"
#include "alphapo/poker/internal/combinations.h"

namespace alphapo {

Scorer network_scorer(const Classifier& classifier) {
  return [classifier](std::span<const FiveCards> hands) { return classifier.probabilities(hands); };
}

Scorer oracle_scorer() {
  return [](std::span<const FiveCards> hands) {
    std::vector<ByClass<float>> scores(hands.size());
    for (std::size_t i = 0; i < hands.size(); ++i) scores[i][index_of(classify(CardSet(hands[i])))] = 1;
    return scores;
  };
}

void ClassifierEvaluator::add(const Example& row) {
  constexpr std::size_t batch = 4096;
  waiting_hands_.push_back(row.cards);
  waiting_labels_.push_back(row.label);
  if (waiting_hands_.size() == batch) score_waiting_rows();
}

void ClassifierEvaluator::add_scored(HandClass truth, const ByClass<float>& probabilities) {
  confusion_.add(truth, verdict(probabilities));
  for (int c = 0; c < class_count; ++c) roc_[c].add(probabilities[c], c == index_of(truth));
}

void ClassifierEvaluator::score_waiting_rows() {
  const std::vector<ByClass<float>> scores = scorer_(waiting_hands_);
  for (std::size_t i = 0; i < scores.size(); ++i) add_scored(waiting_labels_[i], scores[i]);
  waiting_hands_.clear();
  waiting_labels_.clear();
}

ClassifierEvaluation ClassifierEvaluator::result() {
  score_waiting_rows();
  ClassifierEvaluation evaluation{.confusion = confusion_};
  std::ranges::transform(roc_, evaluation.roc.begin(), &RocBuilder::curve);
  return evaluation;
}

ClassifierEvaluation evaluate_rows(const Scorer& scorer, std::span<const Example> rows) {
  ClassifierEvaluator evaluator(scorer);
  for (const Example& row : rows) evaluator.add(row);
  return evaluator.result();
}

ClassifierEvaluation evaluate_all_hands(const Scorer& scorer, const Execution& execution) {
  ClassifierEvaluator evaluator(scorer);
  std::vector<std::vector<FiveCards>> hands(execution.thread_count());
  std::vector<std::vector<ByClass<float>>> scores(hands.size());
  const auto score = [&](std::int64_t batch, int worker) {
    hands[worker] = five_card_batch(static_cast<int>(batch));
    scores[worker] = scorer(hands[worker]);
  };
  parallel_for(five_card_batches, execution, "evaluating", score, [&](std::int64_t, int worker) {
    for (std::size_t i = 0; i < hands[worker].size(); ++i)
      evaluator.add_scored(classify(CardSet(hands[worker][i])), scores[worker][i]);
  });
  return evaluator.result();
}

float margin(const ByClass<float>& logits, HandClass truth) {
  float rival = -std::numeric_limits<float>::infinity();
  for (int c = 0; c < class_count; ++c) {
    if (c != index_of(truth)) rival = std::max(rival, logits[c]);
  }
  return logits[index_of(truth)] - rival;
}

double smallest_margin(const Classifier& classifier, const Execution& execution) {
  std::vector<float> smallest(five_card_batches, std::numeric_limits<float>::infinity());
  parallel_for(five_card_batches, execution, "verifying", [&](std::int64_t batch, int) {
    const std::vector<FiveCards> hands = five_card_batch(static_cast<int>(batch));
    const std::vector<ByClass<float>> logits = classifier.logits(hands);
    for (std::size_t i = 0; i < hands.size(); ++i) {
      smallest[batch] = std::min(smallest[batch], margin(logits[i], classify(CardSet(hands[i]))));
    }
  });
  return std::ranges::min(smallest);
}

}  // namespace alphapo
