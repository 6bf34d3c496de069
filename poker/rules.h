#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/card.h"

namespace alphapo {

/// Seats are lists everywhere, but every game so far has two.
inline constexpr int seat_count = 2;
inline constexpr int max_streets = 4;

/// One round of cards and betting.
struct Street {
  int board_cards = 0;  ///< dealt at its start
  int bet_size = 0;
  int max_raises = 0;  ///< the opening bet counts, and a blind does not
  int first_seat = 0;
  int price = 0;  ///< what each player must pay to stay in, before any raise

  friend bool operator==(const Street&, const Street&) = default;
};

/// A fixed-limit game, as plain data.
struct Rules {
  std::string name;
  int suits = suit_count;  ///< a short deck keeps the highest suits and ranks
  int ranks = rank_count;
  int hole_cards = 2;
  int ante = 0;
  std::vector<int> blinds{0, 0};  ///< by seat
  std::vector<Street> streets;

  int seats() const { return static_cast<int>(blinds.size()); }
  int street_count() const { return static_cast<int>(streets.size()); }
  CardSet deck() const;
  /// How many board cards lie face up during `street`.
  int board_size(int street) const;
  /// The unit of an mbb: the largest blind, or the ante in a game without blinds.
  int big_blind() const;
  double mbb_per_chip() const { return 1000.0 / big_blind(); }
  /// The most that one player can lose in a hand.
  int largest_loss() const;
  /// Whether the cards come as in Texas hold'em: a full deck, two each, then a flop, a turn and a river.
  bool is_holdem() const;
  bool allows_raises() const {
    for (const Street& street : streets) {
      if (street.max_raises > 0) return true;
    }
    return false;
  }

  /// Throws unless the game can be dealt and played.
  void validate() const;
};

/// The built-in game of that name.
Rules preset_rules(std::string_view name);
std::vector<std::string> preset_names();

/// "preflop", "flop", "turn" or "river".
std::string_view street_name(int street);

}  // namespace alphapo
