#pragma once

#include <map>
#include <string>
#include <vector>

#include "alphapo/app/cli/json.h"
#include "alphapo/bot/registry.h"

namespace alphapo::app {

/// The games of the web table.
const std::vector<std::string>& table_games();

/// The bots that a page may pick from, by name. No text from a request ever reaches a registry, which could open files
/// or start programs.
class Opponents {
 public:
  /// The built-in bots.
  Opponents(Lookahead lookahead);

  /// Adds a user's bot under its description, and loads it now. Throws if it plays none of the games.
  void add(const std::string& description, const BotRegistry& registry);

  /// The name and summary of each, users' bots first.
  Json list() const;
  /// `risk` is for the bot "alphapo". Throws unless the name is listed, and the bot plays the game.
  Player player(const std::string& name, const std::string& game, double risk) const;

 private:
  struct Guest {
    std::string name;
    std::map<std::string, Player> by_game;
    std::string refusal;  ///< why it does not play the other games
  };

  Lookahead lookahead_;
  std::vector<Guest> guests_;
};

}  // namespace alphapo::app
