#include "alphapo/poker/rules.h"

#include <algorithm>
#include <array>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/betting.h"

namespace alphapo {
namespace {

const std::vector<Rules>& presets() {
  static const std::vector<Rules> games{
      {.name = "continue-fold",
       .ante = 1,
       .streets = {{.price = 1},
                   {.board_cards = 3, .price = 1},
                   {.board_cards = 1, .price = 2},
                   {.board_cards = 1, .price = 2}}},
      // Board cards, bet, cap and first seat of each street. Seat 1 is the dealer.
      {.name = "limit", .blinds = {10, 5}, .streets = {{0, 10, 3, 1}, {3, 10, 4, 0}, {1, 20, 4, 0}, {1, 20, 4, 0}}},
      {.name = "thesis", .blinds = {10, 5}, .streets = {{0, 10, 3, 1}, {3, 10, 3, 0}, {1, 20, 4, 0}, {1, 20, 4, 0}}},
      {.name = "kuhn", .suits = 1, .ranks = 3, .hole_cards = 1, .ante = 1, .streets = {{0, 1, 1, 0}}},
      {.name = "leduc", .suits = 2, .ranks = 3, .hole_cards = 1, .ante = 1, .streets = {{0, 2, 2, 0}, {1, 4, 2, 0}}},
  };
  return games;
}

void require_between(std::string_view what, int value, int low, int high) {
  if (value < low || value > high) fail("{} must be from {} to {}, not {}", what, low, high, value);
}

}  // namespace

CardSet Rules::deck() const {
  const std::uint64_t top_ranks = ((std::uint64_t{1} << ranks) - 1) << (rank_count - ranks);
  return CardSet::from_bits(top_ranks * 0x0001'0001'0001'0001 << (16 * (suit_count - suits)));
}

int Rules::board_size(int street) const {
  int cards = 0;
  for (int i = 0; i <= street; ++i) cards += streets[i].board_cards;
  return cards;
}

int Rules::big_blind() const {
  const int largest = *std::ranges::max_element(blinds);
  return largest > 0 ? largest : ante;
}

bool Rules::is_holdem() const {
  return suits == suit_count && ranks == rank_count && hole_cards == 2 &&
         std::ranges::equal(streets, std::array{0, 3, 1, 1}, {}, &Street::board_cards);
}

int Rules::largest_loss() const {
  int chips = ante + std::ranges::max(blinds);
  for (const Street& street : streets) chips += street.price + street.max_raises * street.bet_size;
  return chips;
}

void Rules::validate() const {
  constexpr int most_chips = 100'000;
  if (seats() != seat_count) fail("this game has {} seats, and only heads-up games (2 seats) are supported", seats());
  require_between("the number of suits", suits, 1, suit_count);
  require_between("the number of ranks", ranks, 1, rank_count);
  require_between("the number of hole cards", hole_cards, 1, 2);
  require_between("the number of rounds", street_count(), 1, max_streets);
  require_between("the ante", ante, 0, most_chips);
  for (const int blind : blinds) require_between("a blind", blind, 0, most_chips);
  if (big_blind() == 0) fail("a game needs a blind or an ante");
  int longest_history = 0;
  for (const Street& street : streets) {
    require_between("a round's number of board cards", street.board_cards, 0, 5);
    require_between("a round's cap on raises", street.max_raises, 0, Betting::max_history);
    require_between("a bet", street.bet_size, street.max_raises > 0 ? 1 : 0, most_chips);
    require_between("a round's price", street.price, 0, most_chips);
    require_between("the first player", street.first_seat + 1, 1, seats());
    longest_history += street.max_raises + 3;  // a check, the raises, a call and a slash
  }
  if (longest_history > Betting::max_history) {
    fail("the caps on raises add up to more than the limit of {}", Betting::max_history - 3 * street_count());
  }
  const int board = board_size(street_count() - 1);
  require_between("the number of board cards", board, 0, 5);
  if (board + seats() * hole_cards > suits * ranks)
    fail("a deck of {} cards is too small for this game", suits * ranks);
}

Rules preset_rules(std::string_view name) {
  const auto found = std::ranges::find(presets(), name, &Rules::name);
  if (found == presets().end()) throw Error(unknown_name("game", name, preset_names()));
  return *found;
}

std::vector<std::string> preset_names() {
  std::vector<std::string> names;
  for (const Rules& rules : presets()) names.push_back(rules.name);
  return names;
}

std::string_view street_name(int street) {
  static constexpr std::array<std::string_view, max_streets> names{"preflop", "flop", "turn", "river"};
  return names.at(street);
}

}  // namespace alphapo
