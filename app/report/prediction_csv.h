#pragma once

#include <string>

#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/eval/classifier_evaluation.h"

namespace alphapo::app {

/// Streams predictions into a CSV file, which appears when `finish` is called.
class PredictionCsv {
 public:
  explicit PredictionCsv(const std::string& path);

  void write(const Prediction& prediction);
  void finish() { file_.commit(); }

 private:
  AtomicFile file_;
};

}  // namespace alphapo::app
