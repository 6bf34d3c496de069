#include "alphapo/poker/games.h"

#include <algorithm>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo {
namespace {

constexpr int small_blind = 50;
constexpr int big_blind = 100;

Rules heads_up_big_bet(std::string_view name) {
  Rules rules = preset_rules("limit");
  rules.name = name;
  rules.structure = name == "no-limit" ? Structure::no_limit : Structure::pot_limit;
  rules.blinds = {big_blind, small_blind};
  for (Street& street : rules.streets) {
    street.bet_size = big_blind;
    street.max_raises = Street::no_cap;
  }
  return rules;
}

/// Heads-up the button posts the small blind. With more seats the two to its left post, and the third opens.
void seat_a_ring(Rules& rules, int seats) {
  std::ranges::reverse(rules.blinds);
  rules.blinds.resize(seats);
  rules.streets[0].first_seat = 2;
}

}  // namespace

std::vector<std::string> game_names() {
  std::vector<std::string> names = preset_names();
  names.insert(names.end(), {"no-limit", "pot-limit"});
  return names;
}

bool has_any_seats(std::string_view name) { return name == "limit" || name == "no-limit" || name == "pot-limit"; }

Rules game_rules(std::string_view name, int seats, std::optional<int> stack) {
  if (std::ranges::count(game_names(), name) == 0) throw Error(unknown_name("game", name, game_names()));
  if (seats < 2 || seats > max_seats) fail("a game has from 2 to {} seats, not {}", max_seats, seats);
  if (!has_any_seats(name) && (seats != seat_count || stack))
    fail("{} has two seats and no stacks; for others, play limit, no-limit or pot-limit", name);

  const bool big_bet = has_any_seats(name) && name != "limit";
  Rules rules = big_bet ? heads_up_big_bet(name) : preset_rules(name);
  if (seats > seat_count) seat_a_ring(rules, seats);
  if (big_bet || stack) {
    const int big_blinds = stack.value_or(default_stack);
    const int deepest = max_chips / rules.big_blind();
    if (big_blinds < 1 || big_blinds > deepest)
      fail("a stack is from 1 to {} big blinds, not {}", with_commas(deepest), big_blinds);
    rules.stacks.assign(seats, big_blinds * rules.big_blind());
  }
  rules.validate();
  return rules;
}

}  // namespace alphapo
