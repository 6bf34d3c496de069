#include "alphapo/eval/margin.h"

#include <algorithm>
#include <limits>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo {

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
