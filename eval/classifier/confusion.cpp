#include "alphapo/eval/confusion.h"

#include <limits>
#include <numeric>

#include "alphapo/base/statistics.h"

namespace alphapo {
namespace {

double ratio(std::int64_t part, std::int64_t whole) {
  return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : std::numeric_limits<double>::quiet_NaN();
}

}  // namespace

std::int64_t ConfusionMatrix::total() const {
  std::int64_t sum = 0;
  for (int c = 0; c < class_count; ++c) sum += support(c);
  return sum;
}

std::int64_t ConfusionMatrix::errors() const {
  std::int64_t sum = 0;
  for (int c = 0; c < class_count; ++c) sum += support(c) - counts[c][c];
  return sum;
}

double ConfusionMatrix::accuracy() const { return ratio(total() - errors(), total()); }

std::int64_t ConfusionMatrix::support(int hand_class) const {
  return std::reduce(counts[hand_class].begin(), counts[hand_class].end());
}

std::int64_t ConfusionMatrix::predicted(int hand_class) const {
  std::int64_t sum = 0;
  for (const ByClass<std::int64_t>& row : counts) sum += row[hand_class];
  return sum;
}

double ConfusionMatrix::precision(int hand_class) const {
  return ratio(counts[hand_class][hand_class], predicted(hand_class));
}

double ConfusionMatrix::recall(int hand_class) const {
  return ratio(counts[hand_class][hand_class], support(hand_class));
}

double ConfusionMatrix::f1(int hand_class) const {
  return ratio(2 * counts[hand_class][hand_class], support(hand_class) + predicted(hand_class));
}

double ConfusionMatrix::macro_f1() const {
  Moments scores;
  for (int c = 0; c < class_count; ++c) {
    if (support(c) + predicted(c) > 0) scores.add(f1(c));
  }
  return scores.mean();
}

}  // namespace alphapo
