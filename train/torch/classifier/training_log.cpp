#include "alphapo/train/torch/classifier/training_log.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"

namespace alphapo::inline train {
namespace {

Fit measure(const Classifier& classifier, const Dataset& rows) {
  std::vector<FiveCards> hands(rows.size());
  std::ranges::transform(rows, hands.begin(), &Example::cards);
  const std::vector<ByClass<float>> probabilities = classifier.probabilities(hands);
  double loss = 0, hits = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    loss -= std::log(probabilities[i][index_of(rows[i].label)]);
    hits += verdict(probabilities[i]) == rows[i].label ? 1 : 0;
  }
  const auto count = static_cast<double>(rows.size());
  return {loss / count, hits / count};
}

}  // namespace

double learning_rate_share(double fraction_done) { return 0.55 + 0.45 * std::cos(std::numbers::pi * fraction_done); }

std::vector<float> initial_parameters(int inputs, int units, double spread, Rng& rng) {
  std::vector<float> parameters;
  const auto append = [&](int count, double deviation) {
    for (int i = 0; i < count; ++i) parameters.push_back(static_cast<float>(deviation * rng.normal()));
  };
  append(units * inputs, spread);
  append(units, spread);
  append(class_count * units, 1 / std::sqrt(units));
  append(class_count, 0);
  return parameters;
}

TrainingLog::TrainingLog(const Split& split, const Execution& execution, Classifier start)
    : split_(split),
      execution_(execution),
      best_(std::move(start)),
      best_loss_(std::numeric_limits<double>::infinity()) {
  if (split.training.empty() || split.validation.empty())
    fail("training needs rows in both the training and the validation split");
}

void TrainingLog::record(int iteration, double fraction_done, const Classifier& classifier) {
  const TrainingPoint point{iteration, measure(classifier, split_.training), measure(classifier, split_.validation)};
  curve_.push_back(point);
  if (point.validation.loss < best_loss_) {
    best_ = classifier;
    best_iteration_ = iteration;
    best_loss_ = point.validation.loss;
  }
  execution_.report({"training", fraction_done,
                     fmt::format("loss {:.4f}, validation loss {:.4f}, accuracy {:.2f}%", point.training.loss,
                                 point.validation.loss, 100 * point.validation.accuracy)});
}

TrainingResult TrainingLog::result() const { return {best_, best_, curve_, execution_.stopped()}; }

}  // namespace alphapo::inline train
