#pragma once

#include <string>
#include <unordered_map>

#include "alphapo/eval/replay.h"

namespace alphapo::inline eval {

/// Adds up the hands of one file, and compares them with what it states.
class ReplayTally {
 public:
  explicit ReplayTally(std::string path) : path_(std::move(path)) {}

  void add(const RecordedHand& hand);

  /// Its `skipped` counts every hand that the reader left out, refused or not.
  ReplayResult result(HistorySummary summary) &&;

 private:
  void add_mismatch(std::string text);
  void check_totals(const std::map<std::string, double>& stated_totals);

  std::string path_;
  ReplayResult result_;
  std::map<std::string, std::unordered_map<std::string, double>> totals_;  // by kind of money, and then by name
};

}  // namespace alphapo::inline eval
