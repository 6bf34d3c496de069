#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/deal.h"

/// The text of the Annual Computer Poker Competition: `.game` files, and the messages of its protocol, version 2.0.0.
namespace alphapo {

inline constexpr std::string_view acpc_version_line = "VERSION:2.0.0";

/// Reads a heads-up limit `.game` file. Any other kind of game is an error that says which kind it is.
/// What the file leaves out has the default of the competition's dealer; `notes` gains a line where we depart from
/// that.
Rules read_acpc_game(const std::string& path);
Rules read_acpc_game(const std::string& path, std::vector<std::string>& notes);

/// What a dealer tells one player. The deal holds only the cards that the player may see.
struct MatchState {
  int seat = 0;
  std::int64_t number = 0;
  Betting betting;
  Deal deal;
};

/// Such as "MATCHSTATE:0:7:rc/:8dJd|/As9d6s", without a line end. It shows the other's cards at a showdown only.
std::string format_match_state(const MatchState& state);
/// `rules` must outlive the result.
MatchState parse_match_state(std::string_view line, const Rules& rules);

}  // namespace alphapo
