#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/poker/card.h"

namespace alphapo {

/// A recorded hand may have this many players.
inline constexpr int max_seats = 10;
/// A game that is set up to be played or solved has at most this many.
inline constexpr int max_table_seats = 9;
/// The seats of a heads-up game, for the types and algorithms that know no other kind.
inline constexpr int seat_count = 2;
inline constexpr int max_streets = 4;
/// The largest stack. Ten of them still fit an `int`.
inline constexpr int max_chips = 200'000'000;

/// One value for each seat. Those past the game's last seat are unused.
template <typename T>
using BySeat = std::array<T, max_seats>;

/// How large a raise may be: the street's bet exactly, or from that up to the pot, or up to the whole stack.
enum class Structure { limit, pot_limit, no_limit };

/// What becomes of the chips that are left when a pot does not divide evenly among its winners.
enum class OddChips {
  left_of_button,  ///< one each goes to the winners in the first seats
  fractions,       ///< they are divided too, as at ACPC's dealer
};

/// The ways in which other houses depart from the rules that `Betting` lists. Ours have none of them.
struct HouseRules {
  /// An all-in for less than a full raise lets those who have acted raise again.
  bool short_all_in_reopens = false;
  /// After such an all-in, a raise need only add as much as it did, and reach the total that it fell short of.
  bool short_all_in_lowers_least_raise = false;
  /// A raise over a straddle need only add the street's bet.
  bool least_raise_ignores_straddle = false;
  /// A raise need not go past the most that another player can call.
  bool raise_may_just_cover = false;
  /// A player may raise although all the others are all-in.
  bool raise_needs_no_caller = false;
  /// The price of the first street is the largest blind that was really paid.
  bool short_blind_lowers_price = false;
  /// The last player with chips still has a turn in the round when there is nothing to call.
  bool last_player_checks = false;
  /// In limit, a raise is taken from a player who can only call, though it is never offered. It goes all-in, asks the
  /// others again, and makes that total the price even if they have put in more.
  bool short_call_may_be_raise = false;

  /// Those of the dealer of the Annual Computer Poker Competition.
  static constexpr HouseRules acpc() {
    return {.short_all_in_reopens = true,
            .short_all_in_lowers_least_raise = true,
            .last_player_checks = true,
            .short_call_may_be_raise = true};
  }

  friend bool operator==(const HouseRules&, const HouseRules&) = default;
};

/// One round of cards and betting.
struct Street {
  /// As `max_raises`: only the stacks end the raising.
  static constexpr int no_cap = max_chips;

  int board_cards = 0;  ///< dealt at its start
  int bet_size = 0;     ///< in limit every bet and raise, and otherwise the least
  int max_raises = 0;   ///< the opening bet counts, and a blind does not
  int first_seat = 0;
  int price = 0;  ///< what each player must pay to stay in, before any raise

  friend bool operator==(const Street&, const Street&) = default;
};

/// A game, as plain data. Heads-up, seat 0 is the big blind. With more seats it is the small blind. The last seat has
/// the button.
struct Rules {
  std::string name;
  int suits = suit_count;  ///< a short deck keeps the highest suits and ranks
  int ranks = rank_count;
  int hole_cards = 2;
  int ante = 0;  ///< from every seat; a player who is short of it wins only as much from each other one
  std::vector<int> blinds{0, 0};  ///< by seat, straddles included; their number is that of the seats
  std::vector<Street> streets;
  Structure structure = Structure::limit;
  std::vector<int> stacks;  ///< by seat, at the start of every hand; empty if nobody can run out
  std::vector<int> antes;   ///< by seat, such as the big blind's; they go to the main pot, and nobody has to match them
  OddChips odd_chips = OddChips::left_of_button;
  HouseRules house;
  int house_chips = 0;  ///< that the house adds to the main pot, as in a promotion

  int seats() const { return static_cast<int>(blinds.size()); }
  int street_count() const { return static_cast<int>(streets.size()); }
  int stack(int seat) const { return stacks.empty() ? max_chips : stacks[seat]; }
  CardSet deck() const;
  /// How many board cards lie face up during `street`.
  int board_size(int street) const {
    int cards = 0;
    for (int i = 0; i <= street; ++i) cards += streets[i].board_cards;
    return cards;
  }
  /// The unit of an mbb: in limit the largest blind, or the ante in a game without blinds, and otherwise the least bet.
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
  /// Whether it is played as the paper's game is: each street has a price, which a player pays or folds to.
  bool is_continue_or_fold() const { return !allows_raises(); }
  /// Whether it has two seats, fixed bets and no stack that can run out, as the exact algorithms need.
  bool is_heads_up_limit() const;

  /// Throws unless the game can be dealt and played.
  void validate() const;
};

/// Throws unless the game is heads-up limit. The message says that `what` needs that, and then gives the `advice`.
void require_heads_up_limit(const Rules& rules, std::string_view what, std::string_view advice);

/// The built-in game of that name, for two seats.
Rules preset_rules(std::string_view name);
/// The built-in games that are heads-up limit.
std::vector<std::string> preset_names();

/// "preflop", "flop", "turn" or "river".
std::string_view street_name(int street);

}  // namespace alphapo
