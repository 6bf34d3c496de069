#include "alphapo/eval/classifier_evaluation.h"

#include <algorithm>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/eval/classifier/roc_builder.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo {
namespace {

class Tally {
 public:
  explicit Tally(PredictionVisitor on_mistake) : on_mistake_(std::move(on_mistake)) {}

  void add(const Prediction& prediction) {
    const HandClass predicted = prediction.predicted();
    confusion_.add(prediction.truth, predicted);
    for (int c = 0; c < class_count; ++c) roc_[c].add(prediction.probabilities[c], c == index_of(prediction.truth));
    if (on_mistake_ && predicted != prediction.truth) on_mistake_(prediction);
  }

  ClassifierEvaluation result() const {
    ClassifierEvaluation evaluation{.confusion = confusion_};
    std::ranges::transform(roc_, evaluation.roc.begin(), &RocBuilder::curve);
    return evaluation;
  }

 private:
  PredictionVisitor on_mistake_;
  ConfusionMatrix confusion_;
  ByClass<RocBuilder> roc_;
};

}  // namespace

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

void predict(const Scorer& scorer, const RowSource& source, const PredictionVisitor& on_prediction) {
  constexpr std::size_t batch = 4096;
  std::vector<FiveCards> hands;
  std::vector<HandClass> labels;
  const auto score_waiting_rows = [&] {
    const std::vector<ByClass<float>> scores = scorer(hands);
    for (std::size_t i = 0; i < labels.size(); ++i) on_prediction({hands[i], labels[i], scores.at(i)});
    hands.clear();
    labels.clear();
  };
  source([&](const Example& row) {
    hands.push_back(row.cards);
    labels.push_back(row.label);
    if (hands.size() == batch) score_waiting_rows();
  });
  score_waiting_rows();
}

ClassifierEvaluation evaluate_stream(const Scorer& scorer, const RowSource& source) {
  return evaluate_stream(scorer, source, nullptr);
}

ClassifierEvaluation evaluate_stream(const Scorer& scorer, const RowSource& source,
                                     const PredictionVisitor& on_mistake) {
  Tally tally(on_mistake);
  predict(scorer, source, [&](const Prediction& prediction) { tally.add(prediction); });
  return tally.result();
}

ClassifierEvaluation evaluate_rows(const Scorer& scorer, std::span<const Example> rows) {
  return evaluate_stream(scorer, [&](const auto& on_row) { std::ranges::for_each(rows, on_row); });
}

ClassifierEvaluation evaluate_all_hands(const Scorer& scorer, const Execution& execution) {
  return evaluate_all_hands(scorer, execution, nullptr);
}

ClassifierEvaluation evaluate_all_hands(const Scorer& scorer, const Execution& execution,
                                        const PredictionVisitor& on_mistake) {
  Tally tally(on_mistake);
  std::vector<std::vector<FiveCards>> hands(execution.thread_count());
  std::vector<std::vector<ByClass<float>>> scores(hands.size());
  const auto score = [&](std::int64_t batch, int worker) {
    hands[worker] = five_card_batch(static_cast<int>(batch));
    scores[worker] = scorer(hands[worker]);
  };
  parallel_for(five_card_batches, execution, "evaluating", score, [&](std::int64_t, int worker) {
    for (std::size_t i = 0; i < hands[worker].size(); ++i)
      tally.add({hands[worker][i], classify(CardSet(hands[worker][i])), scores[worker].at(i)});
  });
  return tally.result();
}

}  // namespace alphapo
