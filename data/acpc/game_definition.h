#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/rules.h"

namespace alphapo::inline data {

/// The settings of an ACPC game, gathered line by line from a `.game` file or from the head of one of our logs.
class GameDefinition {
 public:
  /// `house` holds unless the definition names one.
  explicit GameDefinition(HouseRules house) : house_(house) {}

  /// Throws if the line cannot be read.
  void add_line(std::string_view line);
  /// Whether the line END GAMEDEF has come.
  bool ended() const { return ended_; }

  /// The rules, without a name.
  Rules rules(std::vector<std::string>& notes) const;

 private:
  std::vector<int> list(const std::string& name, std::size_t count, std::optional<int> fallback = std::nullopt) const;

  std::map<std::string, std::vector<int>> settings_;
  Structure structure_ = Structure::limit;
  HouseRules house_;
  bool whole_chips_ = false;
  bool ended_ = false;
};

/// The lines that define a game; none if the format cannot express it.
std::vector<std::string> format_game_definition(const Rules& rules);

}  // namespace alphapo::inline data
