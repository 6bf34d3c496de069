#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/betting.h"

namespace alphapo {

/// How much to bet or raise, as players say it.
struct BetSize {
  enum class Kind {
    pot_share,  ///< adds that share of the pot after a call, written "50%"
    multiple,   ///< raises to that many times the last bet, "2.5x"
    chips,      ///< bets or adds that many, "20" or "20c"
    least,      ///< the least legal amount, as in a limit game, "min"
    all_in,     ///< "allin" or "a"
    /// The share of the pot that gets all-in with equal bets on the streets that are left, "e", or on that many, "2e".
    geometric,
  };

  /// The nearest legal total for the hand. A raise must be legal.
  int total_in(const Betting& betting) const;

  Kind kind = Kind::pot_share;
  double amount = 0;
  double most = 0;  ///< of a geometric size, as a share of the pot, "3e200%"; 0 for no limit

  friend bool operator==(const BetSize&, const BetSize&) = default;
};

using BetSizes = std::vector<BetSize>;

inline constexpr int max_bet_sizes = 12;  ///< in one list

/// Reads a list such as "33%,75%,allin", or "none". Throws, naming the piece, if it cannot.
BetSizes parse_bet_sizes(std::string_view text);
/// The text that reads back as the same list.
std::string to_string(const BetSizes& sizes);

}  // namespace alphapo
