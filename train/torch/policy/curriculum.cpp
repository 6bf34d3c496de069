#include "alphapo/train/torch/policy/curriculum.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/referee.h"
#include "alphapo/poker/detail/rules_signature.h"
#include "alphapo/poker/games.h"

namespace alphapo::inline train {
namespace {

// Without a span, some hands of a game with sizes still have other stacks, as multiples of the game's own.
constexpr double share_of_odd_stacks = 0.2;
constexpr double shortest_odd_stack = 0.1;
constexpr double deepest_odd_stack = 2.5;
constexpr double odd_stack_spread = 1.3;

// With a span.
constexpr double share_of_equal_stacks = 0.6;
constexpr double stack_spread = 3;

// With mixed tables.
constexpr double share_at_own_table = 0.4;
constexpr double share_of_pot_limit = 0.1;
constexpr double share_with_antes = 0.2;
constexpr double least_ante = 0.05;  // in big blinds
constexpr double most_ante = 0.5;

void draw_odd_stacks(Rules& rules, Rng& rng) {
  if (rules.structure == Structure::limit || rng.uniform() >= share_of_odd_stacks) return;
  const double table_factor = factor_between(shortest_odd_stack, deepest_odd_stack, rng);
  for (int& stack : rules.stacks) {
    const double chips = stack * table_factor * factor_between(1 / odd_stack_spread, odd_stack_spread, rng);
    const int least = std::min(stack, 3 * rules.big_blind());
    stack = static_cast<int>(std::clamp<double>(chips, least, max_chips));
  }
}

void draw_stacks(Rules& rules, const StackSpan& span, Rng& rng) {
  const double depth = factor_between(span.shortest, span.deepest, rng);
  const double spread = rng.uniform() < share_of_equal_stacks ? 1 : stack_spread;
  rules.stacks.resize(rules.seats());
  for (int& stack : rules.stacks) {
    const double blinds = std::clamp(depth * factor_between(1 / spread, spread, rng), span.shortest, span.deepest);
    stack = static_cast<int>(std::lround(blinds * rules.big_blind()));
  }
}

Rules draw_other_table(const Rules& own, Rng& rng) {
  constexpr int fewest_in_ring = seat_count + 1;
  const int ring = fewest_in_ring + static_cast<int>(rng.below(max_table_seats - fewest_in_ring + 1));
  Rules rules = game_rules(own.name, own.seats() == seat_count ? seat_count : ring);
  if (!own.stacks.empty()) rules.stacks.assign(rules.seats(), std::ranges::max(own.stacks));
  if (rules.structure == Structure::no_limit && rng.uniform() < share_of_pot_limit)
    rules.structure = Structure::pot_limit;
  if (rng.uniform() < share_with_antes)
    rules.ante = static_cast<int>(std::lround(rules.big_blind() * factor_between(least_ante, most_ante, rng)));
  return rules;
}

}  // namespace

double factor_between(double low, double high, Rng& rng) { return low * std::pow(high / low, rng.uniform()); }

void Curriculum::check(const Rules& rules) const {
  const double deepest = static_cast<double>(max_chips) / rules.big_blind();
  if (stacks && !(stacks->shortest >= 1 && stacks->shortest <= stacks->deepest && stacks->deepest <= deepest))
    fail("a span of stacks goes from the shortest to the deepest, within 1 and {:.0f} big blinds", deepest);
  if (mixed && !has_any_seats(rules.name)) fail("only limit, no-limit and pot-limit have other tables to mix in");
  if (!(caution >= 0 && caution <= 1)) fail("the caution is a share of the hands, from 0 to 1");
  if (caution > 0 && is_self_play()) fail("caution needs some bots to play against");
  if (!is_self_play() && (stacks || mixed))
    fail("bots are seated for one table, so a network cannot learn against them at a span of stacks or mixed tables");
  for (const Player& player : against) Referee::admit(*player.make(), player.name, rules);
  if (teacher && rules_signature(teacher->rules()) != rules_signature(rules))
    fail("the teacher was solved for {}, and not for {}", describe_table(teacher->rules()), describe_table(rules));
}

std::string Curriculum::describe() const {
  std::string text = is_self_play() ? "self-play" : fmt::format("caution {} against", caution);
  for (const Player& player : against) text += " " + player.name;
  if (stacks) text += fmt::format(", stacks {}-{}", stacks->shortest, stacks->deepest);
  if (mixed) text += ", mixed tables";
  if (teacher) text += ", with a teacher";
  return text;
}

Rules Curriculum::draw_table(const Rules& rules, Rng& rng) const {
  if (!is_self_play() || (mixed && rng.uniform() < share_at_own_table)) return rules;
  Rules table = mixed ? draw_other_table(rules, rng) : rules;
  if (stacks) {
    draw_stacks(table, *stacks, rng);
  } else {
    draw_odd_stacks(table, rng);
  }
  return table;
}

}  // namespace alphapo::inline train
