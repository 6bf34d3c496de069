#include "alphapo/eval/review/solved_habits.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/bot/preflop_ranges.h"
#include "alphapo/poker/games.h"
#include "alphapo/poker/position.h"

namespace alphapo::inline eval {
namespace {

constexpr int solved_ring = 6;
constexpr std::array solved_depths{20, 40, 100};
constexpr int no_opener = -1;

/// The seat of the solved table that is as far from the button, if it has one.
std::optional<int> solved_seat(int seat, int seats) {
  if (seats == seat_count || seat < 2) return seat;
  const int counted_back = solved_ring - (seats - seat);
  return counted_back >= 2 ? std::optional(counted_back) : std::nullopt;
}

bool has_usual_blinds(const Rules& rules) {
  const auto blinds = std::ranges::count_if(rules.blinds, [](int blind) { return blind > 0; });
  return blinds == 2 && rules.blinds[0] > 0 && rules.blinds[1] > 0;
}

}  // namespace

const ActionMix& SolvedHabits::solved_mix(int seats, int depth, int opener, int seat) {
  const auto [entry, is_new] = known_.try_emplace({seats, depth, opener, seat});
  if (!is_new) return entry->second;
  const auto name_of_seat = [&](int any) { return position_name(position_of(any, seats)); };
  const std::string opening = opener == no_opener ? "" : fmt::format("{} raise, ", name_of_seat(opener));
  const SizedStrategy table = SizedStrategy::builtin(game_rules("no-limit", seats, depth));
  ActionMix& mix = entry->second;
  for (const PreflopMove& move : follow_preflop_line(table, opening + std::string(name_of_seat(seat))).moves) {
    const Action action = move.move.action;
    (action == Action::fold ? mix.fold : action == Action::call ? mix.call : mix.raise) += move.frequency;
  }
  return entry->second;
}

void SolvedHabits::compare(const Betting& state, Action played, Record& record) {
  const Rules& rules = state.rules();
  if (rules.structure != Structure::no_limit || !rules.is_holdem() || !has_usual_blinds(rules)) return;
  if (state.raises() > 1 || state.history().find('c') != std::string_view::npos) return;
  std::optional<int> opener = no_opener;
  for_each_action(state, [&](const Betting& earlier, Action action) {
    if (action == Action::raise) opener = solved_seat(earlier.to_act(), state.seats());
  });
  const std::optional<int> seat = solved_seat(state.to_act(), state.seats());
  if (!seat || !opener || !state.is_legal(Action::raise) || !state.is_legal(Action::fold)) return;

  const double depth = static_cast<double>(rules.stack(state.to_act())) / rules.big_blind();
  const int nearest =
      std::ranges::min(solved_depths, {}, [&](int solved) { return std::abs(std::log(depth / solved)); });
  const ActionMix mix = solved_mix(state.seats() == seat_count ? seat_count : solved_ring, nearest, *opener, *seat);
  const auto note = [&](ComparedHabit& habit, Action action) {
    habit.own.add(played == action);
    habit.solved_times += mix[action];
  };
  if (*opener == no_opener) return note(record.opens, Action::raise);
  note(record.calls_open, Action::call);
  note(record.raises_open, Action::raise);
}

}  // namespace alphapo::inline eval
