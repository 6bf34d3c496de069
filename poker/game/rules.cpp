#include "alphapo/poker/rules.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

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

/// The most that the betting could ask of one player, were the stacks endless.
std::int64_t largest_demand(const Rules& rules) {
  if (rules.structure != Structure::limit) return INT64_MAX;
  std::int64_t chips = std::int64_t{rules.ante} + std::ranges::max(rules.blinds);
  if (!rules.antes.empty()) chips += std::ranges::max(rules.antes);
  for (const Street& street : rules.streets) chips += street.price + std::int64_t{street.max_raises} * street.bet_size;
  return chips;
}

void validate_chips(const Rules& rules) {
  const auto require_by_seat = [&](std::string_view what, const std::vector<int>& amounts, int least) {
    if (!amounts.empty() && std::ssize(amounts) != rules.seats())
      fail("a game of {} seats needs as many {}s, not {}", rules.seats(), what, amounts.size());
    for (const int amount : amounts) {
      if (amount < least || amount > max_chips)
        fail("each {} must be from {} to {}, not {}", what, least, max_chips, amount);
    }
  };
  require_between("the ante", rules.ante, 0, max_chips);
  require_between("what the house adds", rules.house_chips, 0, max_chips / 2);
  require_by_seat("blind", rules.blinds, 0);
  require_by_seat("ante", rules.antes, 0);
  require_by_seat("stack", rules.stacks, 1);
  for (const Street& street : rules.streets) {
    require_between("a round's cap on raises", street.max_raises, 0, Street::no_cap);
    require_between("a bet", street.bet_size, street.max_raises > 0 ? 1 : 0, max_chips);
    require_between("a round's price", street.price, 0, max_chips);
  }
  if (rules.big_blind() == 0) fail("a game needs a blind or an ante");
  if (rules.stacks.empty() && largest_demand(rules) > max_chips)
    fail("a game needs stacks unless its bets are fixed and add up to at most {}", with_commas(max_chips));
}

}  // namespace

CardSet Rules::deck() const {
  const std::uint64_t top_ranks = ((std::uint64_t{1} << ranks) - 1) << (rank_count - ranks);
  return CardSet::from_bits(top_ranks * 0x0001'0001'0001'0001 << (16 * (suit_count - suits)));
}

int Rules::big_blind() const {
  if (structure != Structure::limit) return streets[0].bet_size;
  const int largest = std::ranges::max(blinds);
  if (largest > 0) return largest;
  return antes.empty() ? ante : ante + std::ranges::max(antes);
}

bool Rules::is_holdem() const {
  return suits == suit_count && ranks == rank_count && hole_cards == 2 &&
         std::ranges::equal(streets, std::array{0, 3, 1, 1}, {}, &Street::board_cards);
}

int Rules::largest_loss() const {
  const int deepest = stacks.empty() ? max_chips : std::ranges::max(stacks);
  return static_cast<int>(std::min<std::int64_t>(largest_demand(*this), deepest));
}

bool Rules::is_heads_up_limit() const {
  const bool deep = stacks.empty() || std::ranges::min(stacks) > largest_demand(*this);
  return seats() == seat_count && structure == Structure::limit && deep && antes.empty() && house_chips == 0;
}

void Rules::validate() const {
  require_between("the number of seats", seats(), 2, max_seats);
  require_between("the number of suits", suits, 1, suit_count);
  require_between("the number of ranks", ranks, 1, rank_count);
  require_between("the number of hole cards", hole_cards, 1, 2);
  require_between("the number of rounds", street_count(), 1, max_streets);
  for (const Street& street : streets) {
    require_between("a round's number of board cards", street.board_cards, 0, 5);
    require_between("the first player", street.first_seat + 1, 1, seats());
  }
  validate_chips(*this);
  const int board = board_size(street_count() - 1);
  require_between("the number of board cards", board, 0, 5);
  if (board + seats() * hole_cards > suits * ranks)
    fail("a deck of {} cards is too small for this game", suits * ranks);
}

void require_heads_up_limit(const Rules& rules, std::string_view what, std::string_view advice) {
  if (rules.is_heads_up_limit()) return;
  fail("{} is for heads-up limit games without all-ins, which {} with {} seats is not; {}", what, rules.name,
       rules.seats(), advice);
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
