#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/deal.h"

namespace alphapo::inline data {

/// One hand as a site tells it. A site's reader only turns its text into this, and `settle_site_hand` does the rest.
/// Amounts are in the site's money, and the texts point into the file.
struct SiteHand {
  struct Player {
    std::string_view name;
    int seat = 0;  ///< they rise round the table
    double stack = 0;
  };

  struct Event {
    enum class Kind {
      ante,
      small_blind,
      big_blind,
      straddle,
      dead_blind,
      both_blinds,  ///< a live big blind, and the rest dead
      deal,
      board,
      fold,
      check,
      put_in,    ///< a call, bet or raise, by what it adds
      raise_to,  ///< by the player's total for the street
      show,
      muck,
      returned,  ///< a bet that nobody called
      won,
      sold,           ///< the player gets this from the house, and gives up the pot to it
      cash_out_gain,  ///< on top of the pot; a loss is negative
    };

    Kind kind = Kind::check;
    int player = 0;  ///< a place in `players`
    double amount = 0;
    CardList cards;
    std::string_view source;
  };

  std::string_view id;
  std::int64_t time = 0;   ///< see `RecordedHand::time`
  std::string money;       ///< see `RecordedHand::money`
  std::string other_game;  ///< its name, unless it is hold'em
  Structure structure = Structure::no_limit;
  double big_blind = 0;  ///< as the heading has it, if it does
  double cap = 0;        ///< the most that a player may put in, if there is a limit
  double house_money = 0;
  std::optional<int> button;  ///< the seat, which may be empty
  std::optional<int> hero;    ///< a place in `players`
  std::vector<Player> players;
  std::vector<Event> events;
  std::optional<double> total_pot;
  std::optional<double> fees;  ///< the rake, and all else that the house took from the pot
  bool is_cancelled = false;
  bool is_complete = false;
};

}  // namespace alphapo::inline data
