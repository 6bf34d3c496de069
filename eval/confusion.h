#pragma once

#include <cstdint>

#include "alphapo/poker/hand_class.h"

namespace alphapo {

/// How often each true class got each verdict. A figure that the counts leave undefined is NaN.
struct ConfusionMatrix {
  ByClass<ByClass<std::int64_t>> counts{};  ///< a row for each true class

  void add(HandClass truth, HandClass predicted) { ++counts[index_of(truth)][index_of(predicted)]; }

  std::int64_t total() const;
  std::int64_t errors() const;
  double accuracy() const;

  /// How many hands belong to a class, and how many were given it.
  std::int64_t support(int hand_class) const;
  std::int64_t predicted(int hand_class) const;

  double precision(int hand_class) const;
  double recall(int hand_class) const;
  double f1(int hand_class) const;
  /// The mean F1 of the classes that occur or are predicted, in which a rare class counts as much as a common one.
  double macro_f1() const;
};

}  // namespace alphapo
