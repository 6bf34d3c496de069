#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "alphapo/poker/deal.h"

/// Hand histories, as ACPC logs (`.log`) and as PHH (`.phh` for one hand, `.phhs` for many).
namespace alphapo {

using SeatNames = std::array<std::string, seat_count>;

/// One hand as a file gives it, for any number of seats. Only the fields named `stated` are in the file's units.
struct RecordedHand {
  PlayedHand played;  ///< with the payoffs that the rules give, before any rake
  std::vector<std::string> names;
  std::optional<BySeat<double>> stated_payoffs;
  std::optional<BySeat<double>> stated_winnings;  ///< what each seat took out of the pots
  bool agrees = true;                             ///< whether what is stated is what the rules give, less the rake
  double rake = 0;
  double chip = 1;  ///< what one chip is in the file's units, which may have decimals
  std::int64_t line = 0;
};

/// The same for two seats.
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
  std::int64_t skipped = 0;  ///< hands that are of another variant or cannot be settled; `warnings` says which
};

/// Streams the hands of a file. A PHH hand brings its own rules. An ACPC log follows `rules` if they are given, or else
/// the game that it names, or else limit hold'em.
/// A file cut off in its last line gives the whole hands before that, and a warning.
HistorySummary read_recorded_hands(const std::string& path, const std::function<void(const RecordedHand&)>& on_hand,
                                   const std::optional<Rules>& rules = std::nullopt);

/// Throws unless the hand has two seats.
LoggedHand to_logged_hand(const RecordedHand& hand);

/// `read_recorded_hands` for files whose hands all have two seats.
HistorySummary read_hand_history(const std::string& path, const Rules& rules,
                                 const std::function<void(const LoggedHand&)>& on_hand);
HistorySummary read_hand_history(const std::string& path, const std::function<void(const LoggedHand&)>& on_hand);

/// One hand as PHH. Holes that the record lacks are written as unknown. Throws if PHH has no variant for the game.
std::string format_phh(const PlayedHand& hand, std::span<const std::string> names);
std::string format_phh(const HandRecord& hand, const SeatNames& names);

/// Writes hands in the format that the file's name calls for. The file appears when `finish` is called.
class HandHistoryWriter {
 public:
  HandHistoryWriter(const std::string& path, const Rules& rules);
  ~HandHistoryWriter();

  void write(const PlayedHand& hand, std::span<const std::string> names);
  void write(const HandRecord& hand, const SeatNames& names);
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace alphapo
