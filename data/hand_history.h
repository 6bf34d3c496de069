#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "alphapo/poker/deal.h"

/// Hand histories, as ACPC logs (`.log`) and as PHH (`.phh` for one hand, `.phhs` for many).
namespace alphapo {

using SeatNames = std::array<std::string, seat_count>;

/// One hand as a file gives it. It lives only as long as the call that it is passed to.
struct LoggedHand {
  HandRecord record;  ///< with the payoffs that the rules give
  SeatNames names;
  std::optional<std::array<double, seat_count>> stated_payoffs;
  double chip = 1;  ///< what one of the record's chips is in the file's units, which may have decimals
  std::int64_t line = 0;
};

struct HistorySummary {
  std::optional<std::map<std::string, double>> stated_totals;  ///< an ACPC log's SCORE lines, added up
  std::vector<std::string> warnings;
};

/// Streams the hands of a file. An ACPC log follows `rules`; a PHH hand brings its own.
/// A file cut off in its last line gives the whole hands before that, and a warning.
HistorySummary read_hand_history(const std::string& path, const Rules& rules,
                                 const std::function<void(const LoggedHand&)>& on_hand);
/// The same, where an ACPC log follows the game that it names, or limit hold'em if it names none.
HistorySummary read_hand_history(const std::string& path, const std::function<void(const LoggedHand&)>& on_hand);

/// One hand as PHH. Holes that the record lacks are written as unknown. Throws if PHH has no variant for the game.
std::string format_phh(const HandRecord& hand, const SeatNames& names);

/// Writes hands in the format that the file's name calls for. The file appears when `finish` is called.
class HandHistoryWriter {
 public:
  HandHistoryWriter(const std::string& path, const Rules& rules);
  ~HandHistoryWriter();

  void write(const HandRecord& hand, const SeatNames& names);
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace alphapo
