#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/detail/suit_symmetry.h"

namespace alphapo::inline solver {

/// The parts of one of `Spot::locks`.
struct SpotLock {
  struct Share {
    std::string move;
    double chance = 1;
  };

  /// Throws if the text has not the form of a lock. Whether its line and moves exist is for the game to say.
  explicit SpotLock(std::string_view text);

  /// Those of the renamings under which the lock stays the same.
  SuitGroup keeping_it(SuitGroup renamings) const;

  /// Those that it names on this board.
  std::vector<CardSet> hands_on(CardSet board) const;

  std::string line;
  std::string rule;                       ///< all after the equals sign
  std::vector<Share> shares;              ///< they add up to 1
  std::vector<CardSet> hands;             ///< of its range
  std::vector<std::string_view> classes;  ///< from `made_hand_names` and `draw_names`
};

inline constexpr std::string_view any_card = "*";

/// The words of a line, in lower case.
std::vector<std::string> words_of_line(std::string_view line);
/// Whether a word of a line is meant as a move, and not as a card.
bool is_move_word(std::string_view word);

}  // namespace alphapo::inline solver
