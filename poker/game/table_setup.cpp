#include "alphapo/poker/table_setup.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/games.h"

namespace alphapo {
namespace {

int whole_chips(std::string_view what, double big_blinds, const Rules& rules, std::vector<std::string>& notes) {
  constexpr double noise = 1e-6;  // 0.07 times 100 is not quite 7
  const double chips = big_blinds * rules.big_blind();
  if (!(chips >= 1 - noise && chips <= max_chips)) {
    fail("{} in {} is from {:g} to {} big blinds, not {:.12g}", what, rules.name, 1.0 / rules.big_blind(),
         with_commas(max_chips / rules.big_blind()), big_blinds);
  }
  const int rounded = static_cast<int>(std::lround(chips));
  if (std::abs(chips - rounded) < noise) return rounded;

  const std::string note = fmt::format("note: a big blind is {} chips, so {} of {:.12g} is rounded to {} chips",
                                       rules.big_blind(), what, big_blinds, rounded);
  if (std::ranges::count(notes, note) == 0) notes.push_back(note);
  return rounded;
}

}  // namespace

Rules table_rules(const TableSetup& table, std::vector<std::string>& notes) {
  Rules rules = game_rules(table.game, table.seats);
  if (!has_any_seats(table.game)) {
    if (!table.stacks.empty())
      fail("{} has two seats and no stacks; for others, play limit, no-limit or pot-limit", table.game);
    if (table.ante != 0)
      fail("{} has forced bets of its own; for an ante, play limit, no-limit or pot-limit", table.game);
    return rules;
  }

  const bool one_for_each = table.stacks.size() > 1;
  if (one_for_each && std::ssize(table.stacks) != table.seats)
    fail("a game of {} seats needs as many stacks, not {}", table.seats, table.stacks.size());
  if (!table.stacks.empty()) {
    rules.stacks.resize(table.seats);
    for (int seat = 0; seat < table.seats; ++seat)
      rules.stacks[seat] = whole_chips("a stack", table.stacks[one_for_each ? seat : 0], rules, notes);
  }
  if (table.ante != 0) rules.ante = whole_chips("an ante", table.ante, rules, notes);
  rules.validate();
  return rules;
}

}  // namespace alphapo
