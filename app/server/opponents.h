#pragma once

#include <map>
#include <string>
#include <vector>

#include "alphapo/app/cli/json.h"
#include "alphapo/bot/registry.h"

namespace alphapo::app {

/// A game of the web table, with its number of seats.
struct TableKind {
  static constexpr int most_seats = 6;

  Rules rules() const;

  std::string game;
  int seats = seat_count;

  friend auto operator<=>(const TableKind&, const TableKind&) = default;
};

/// Throws, saying why, unless the web table has that game for that many seats.
TableKind table_kind(const std::string& game, int seats);

/// The bots that a page may pick from, by name. No text from a request ever reaches a registry, which could open files
/// or start programs.
class Opponents {
 public:
  /// The built-in bots.
  Opponents(Lookahead lookahead, const std::atomic<bool>* stop = nullptr);

  /// Adds a user's bot under its description, and loads it now. Throws if it plays none of the games.
  void add(const std::string& description, const BotRegistry& registry);

  /// The name and summary of each, users' bots first.
  Json list() const;
  /// Each kind of table, with the bots that can sit at it, and the one to offer first.
  Json tables() const;
  /// `risk` is for the bot "alphapo". Throws unless the name is listed, and the bot plays the game.
  Player player(const std::string& name, const TableKind& table, double risk) const;

 private:
  BotContext context_at(const TableKind& table) const;

  struct Guest {
    std::string name;
    std::map<TableKind, Player> players;
    std::map<TableKind, std::string> refusals;
  };

  Lookahead lookahead_;
  const std::atomic<bool>* stop_;  // ends a bot's thinking when the server closes
  std::vector<Guest> guests_;
};

}  // namespace alphapo::app
