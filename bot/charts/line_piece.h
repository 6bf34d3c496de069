#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "alphapo/poker/betting.h"

namespace alphapo::inline bot {

/// One piece of a line before the flop, such as "BTN raise 2.5".
struct LinePiece {
  int seat = 0;
  std::optional<Action> action;  ///< none for a position alone
  bool all_in = false;
  std::optional<double> to;  ///< in big blinds
};

/// Takes any letter case, and the other words that players use, such as "button opens to 2.5bb".
LinePiece parse_line_piece(std::string_view text, int seats);

/// The seat's position, such as "BTN".
std::string seat_position(int seat, int seats);

}  // namespace alphapo::inline bot
