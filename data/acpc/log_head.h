#pragma once

#include <optional>
#include <string>
#include <vector>

#include "alphapo/base/detail/line_reader.h"
#include "alphapo/data/acpc/game_definition.h"

namespace alphapo::inline data {

/// The comments above the first hand of a history, which may give its format version and its game.
class LogHead {
 public:
  /// For a file of ours. `with_rules` also spells out a game that is not built in.
  static std::string format(const Rules& rules, bool with_rules);

  /// Takes the reader's line, which is a comment. Throws if the format is too new.
  void add(const LineReader& reader);

  /// The game that the comments define or name, if any. A game file is looked for beside the log, and then in the
  /// current folder. Throws if one of our logs names a file that is in neither.
  std::optional<Rules> game(const std::string& log_path, std::vector<std::string>& notes) const;

  /// The caps on raises, by street, of the built-in limit game that one of our files names; empty for any other file.
  /// The first releases' PHH states them in no other way.
  std::vector<int> max_raises() const;

 private:
  bool ours_ = false;
  std::string name_;
  std::optional<GameDefinition> definition_;
};

}  // namespace alphapo::inline data
