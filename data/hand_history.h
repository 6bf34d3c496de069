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

/// Hand histories, as ACPC logs (`.log`), as PHH (`.phh` for one hand, `.phhs` for many), and as poker sites write
/// them.
namespace alphapo {

using SeatNames = std::array<std::string, seat_count>;

inline constexpr std::string_view tournament_chips = "tournament chips";

/// One hand as a file gives it, for any number of seats. Only the fields named `stated` are in the file's units.
struct RecordedHand {
  PlayedHand played;  ///< with the payoffs that the rules of its house give, before any rake
  std::vector<std::string> names;
  std::optional<BySeat<double>> stated_payoffs;
  std::optional<BySeat<double>> stated_winnings;  ///< what each seat took out of the pots
  bool agrees = true;                             ///< whether what is stated is what the rules give, less the rake
  double rake = 0;
  double chip = 1;  ///< what one chip is in the file's units, which may have decimals
  std::int64_t line = 0;
  std::int64_t place = 0;  ///< among all the hands of its file, from 1; unlike its number, this never repeats
  std::string departure;   ///< what another house allowed here and our rules do not; empty for most hands
  std::vector<CardList>
      later_boards;              ///< of an all-in that was run more than once; each is whole, and has an equal share
  SeatSet known_by_showing = 0;  ///< the seats whose cards the file gives only because they were shown

  std::string file;  ///< that it came from
  /// The player from whose seat the file was written, if any. One who sat this hand out is not among the `names`.
  std::string hero;
  /// What the amounts count: a currency such as "USD", "play money" or `tournament_chips`. Empty if the file does not
  /// say.
  std::string money;
  std::int64_t time = 0;  ///< when it began, as the digits of YYYYMMDDhhmmss; 0 if the file does not say
  /// What each seat really won, after rake, fees and cash-outs, where a site says so.
  std::optional<BySeat<double>> stated_net;
  SeatSet cashed_out = 0;  ///< the seats that sold their share of an all-in to the house

  /// In the file's units: `stated_net`, or else the payoff less the seat's part of the rake.
  double net(int seat) const;
};

/// The same for two seats.
struct LoggedHand {
  HandRecord record;  ///< with the payoffs that the rules give
  SeatNames names;
  std::optional<std::array<double, seat_count>> stated_payoffs;
  double chip = 1;  ///< what one of the record's chips is in the file's units, which may have decimals
  std::int64_t line = 0;
};

/// A hand that breaks the rules or the format.
struct RefusedHand {
  std::string file;
  std::int64_t line = 0;
  std::int64_t place = 0;  ///< see `RecordedHand::place`
  std::string reason;
};

struct HistorySummary {
  static constexpr std::size_t max_refused_listed = 10'000;

  std::optional<std::map<std::string, double>> stated_totals;  ///< an ACPC log's SCORE lines, added up
  std::vector<std::string> warnings;
  std::int64_t skipped = 0;  ///< all the hands that were left out
  std::map<std::string, std::int64_t> skipped_by_reason;
  std::int64_t refusals = 0;           ///< those of them that no house allows, or that cannot be read
  std::vector<RefusedHand> refused;    ///< the first of those
  bool skipped_hidden_all_in = false;  ///< whether one was an all-in with cards to come, and hands that were not shown
};

/// Streams the hands of a file, a folder or a .zip, each in the format that its content shows. A site's hand that comes
/// twice counts once. A PHH hand brings its own rules. An ACPC log follows `rules` if they are given, or else
/// the game that it names, or else limit hold'em.
/// It takes whatever some house allows. No one hand ends the reading: one that cannot be followed is counted in the
/// summary, with a warning. So is the end of a file that is cut off in its last line.
HistorySummary read_recorded_hands(const std::string& path, const std::function<void(const RecordedHand&)>& on_hand,
                                   const std::optional<Rules>& rules = std::nullopt);

/// The same for several.
HistorySummary read_hand_histories(const std::vector<std::string>& paths,
                                   const std::function<void(const RecordedHand&)>& on_hand,
                                   const std::optional<Rules>& rules = std::nullopt);

/// Throws unless the hand has two seats.
LoggedHand to_logged_hand(const RecordedHand& hand);

/// `read_recorded_hands` for files whose hands all have two seats.
HistorySummary read_hand_history(const std::string& path, const Rules& rules,
                                 const std::function<void(const LoggedHand&)>& on_hand);
HistorySummary read_hand_history(const std::string& path, const std::function<void(const LoggedHand&)>& on_hand);

/// One hand as PHH. Holes that the record lacks are written as unknown. Throws if PHH has no variant for the game.
std::string format_phh(const PlayedHand& hand, std::span<const std::string> names);
/// The same for an all-in that was run more than once.
std::string format_phh(const PlayedHand& hand, std::span<const std::string> names,
                       std::span<const CardList> later_boards);
std::string format_phh(const HandRecord& hand, const SeatNames& names);
/// In the units of its file, with the stacks after any rake, and with its hero and its net results in fields of our
/// own.
std::string format_recorded_phh(const RecordedHand& hand);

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
