#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/deal.h"

/// The text of the Annual Computer Poker Competition: `.game` files, and the messages of its protocol, version 2.0.0.
namespace alphapo {

inline constexpr std::string_view acpc_version_line = "VERSION:2.0.0";

/// Reads a `.game` file, limit or no-limit, for two to nine seats.
/// What the file leaves out has the default of the competition's dealer; `notes` gains a line where we depart from
/// that.
Rules read_acpc_game(const std::string& path);
Rules read_acpc_game(const std::string& path, std::vector<std::string>& notes);

/// What a dealer tells one player, with only the cards that the player may see.
struct DealerMessage {
  int seat = 0;
  std::int64_t number = 0;
  Betting betting;
  DealtCards cards;
};

/// Such as "MATCHSTATE:0:7:rc/:8dJd|/As9d6s", without a line end. It shows the others' cards at a showdown only.
std::string format_dealer_message(const DealerMessage& message);
/// `rules` must outlive the result.
DealerMessage parse_dealer_message(std::string_view line, const Rules& rules);

/// A player's answer: "f", "c" or "r", and in pot-limit and no-limit a raise with its total, such as "r250".
std::string format_acpc_move(Move move, const Betting& betting);

/// The same message for two seats.
struct MatchState {
  int seat = 0;
  std::int64_t number = 0;
  Betting betting;
  Deal deal;
};

std::string format_match_state(const MatchState& state);
MatchState parse_match_state(std::string_view line, const Rules& rules);

}  // namespace alphapo
