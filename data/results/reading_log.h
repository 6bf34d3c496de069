#pragma once

#include <map>
#include <string>

#include "alphapo/data/history/history_formats.h"
#include "alphapo/data/results/hand_reading.h"

namespace alphapo::inline data {

/// Passes on the hands of one file, and accounts for each that is left out.
class ReadingLog {
 public:
  ReadingLog(std::string path, const HandVisitor& on_hand) : path_(std::move(path)), on_hand_(on_hand) {}

  /// How many hands there have been, taken or not.
  std::int64_t hands() const { return hands_; }

  /// Takes the file's next hand, which starts on this line.
  void add(HandReading reading, std::int64_t line);

  /// With a warning for each kind of remark and each reason for skipping.
  HistorySummary summary() &&;

 private:
  struct Remark {
    std::int64_t first_line = 0;
    std::string first_fault;
    std::int64_t hands = 0;
  };

  void leave_out(HandReading reading, std::int64_t line);
  void remark(std::string text, std::int64_t line, std::string fault = {});

  std::string path_;
  const HandVisitor& on_hand_;
  HistorySummary summary_;
  std::map<std::string, Remark> remarks_;
  std::int64_t hands_ = 0;
};

}  // namespace alphapo::inline data
