#pragma once

#include <optional>
#include <string>
#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/data/hand_history.h"
#include "alphapo/eval/match.h"

namespace alphapo::app {

/// Passes each hand of a match to `--log` and to the host, with the players' names by seat.
class MatchLog {
 public:
  /// The names are in the order of the match's players. The arguments must outlive it.
  MatchLog(const Arguments& arguments, const std::vector<std::string>& names, const MatchSettings& settings);

  bool is_wanted() const;
  /// A file that cannot be written is given up, and the match goes on.
  void add(const PlayedHand& hand, int first_players_seat);
  void finish();

 private:
  const Arguments& arguments_;
  std::vector<std::string> names_;
  std::vector<std::string> by_seat_;
  std::optional<HandHistoryWriter> file_;
};

}  // namespace alphapo::app
