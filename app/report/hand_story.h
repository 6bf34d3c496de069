#pragma once

#include <string>
#include <vector>

#include "alphapo/data/hand_history.h"

namespace alphapo::app {

/// The verb for an action where it is taken: "fold", "check", "call", "continue", "bet" or "raise".
std::string_view action_verb(const Betting& state, Action action);

/// What an action is called where it is taken, with its price: "check", "bet 10", "continue 2". "raise to 20" gives
/// the player's total for the street, and "call 10" what the call adds.
std::string action_label(const Betting& state, Move move, double chip = 1);

/// A finished hand for people: the cards, each street's actions, and who won with what.
std::string hand_story(const PlayedHand& hand, std::span<const std::string> names, double chip = 1,
                       std::span<const CardList> later_boards = {});
inline std::string hand_story(const RecordedHand& hand) {
  return hand_story(hand.played, hand.names, hand.chip, hand.later_boards);
}

}  // namespace alphapo::app
