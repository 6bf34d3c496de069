#include "alphapo/bot/classic/action_model.h"

#include <algorithm>
#include <cmath>

#include "alphapo/poker/detail/showdown.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline bot::action_model {
namespace {

constexpr std::array<double, levels - 1> level_bounds{0.15, 0.3, 0.45, 0.6, 0.75, 0.87, 0.95};
constexpr double imagined_hands = 6;
constexpr ByLevel usual_raise{0.12, 0.12, 0.18, 0.3, 0.5, 0.65, 0.75, 0.8};
constexpr ByLevel usual_fold{0.6, 0.45, 0.3, 0.15, 0.05, 0.02, 0.01, 0.01};

std::uint8_t level_of(double share_beaten) {
  return static_cast<std::uint8_t>(std::ranges::upper_bound(level_bounds, share_beaten) - level_bounds.begin());
}

int pressure_of(const Betting& state) { return std::min(state.raises(), pressures - 1); }

std::size_t first_count(const Betting& state, int level) {
  return all_actions.size() * ((state.street() * pressures + pressure_of(state)) * levels + level);
}

Strengths preflop_strengths() {
  std::array<double, hole_count> equities{};
  std::ranges::transform(all_holes, equities.begin(),
                         [](Hole hole) { return preflop_chances(starting_hand_of(hole)).equity(); });
  Strengths strengths{};
  for (int hole = 0; hole < hole_count; ++hole) {
    strengths[hole] = level_of(
        static_cast<double>(std::ranges::count_if(equities, [&](double other) { return other < equities[hole]; })) /
        hole_count);
  }
  return strengths;
}

}  // namespace

Strengths strengths_on(CardSet board) {
  static const Strengths preflop = preflop_strengths();
  if (board.empty()) return preflop;
  thread_local Showdown showdown;
  showdown.rank(board);
  Strengths strengths{};
  int begin = 0;
  for (const int end : showdown.tie_ends()) {
    const std::uint8_t level = level_of((begin + end) / 2.0 / showdown.size());
    for (; begin < end; ++begin) strengths[showdown.candidate(begin)] = level;
  }
  return strengths;
}

ByLevel likelihood(std::span<const double> counts, const Betting& state, Action action) {
  ByLevel chances{};
  for (int level = 0; level < levels; ++level) {
    const double raise = std::pow(usual_raise[level], 1 + pressure_of(state)), fold = (1 - raise) * usual_fold[level];
    const std::array<double, 3> usual{fold, 1 - raise - fold, raise};
    const auto weight = [&](Action any) {
      return state.is_legal(any)
                 ? counts[first_count(state, level) + index_of(any)] + imagined_hands * usual[index_of(any)]
                 : 0;
    };
    chances[level] = weight(action) / (weight(Action::fold) + weight(Action::call) + weight(Action::raise));
  }
  return chances;
}

void count(std::span<double> counts, const Betting& state, Action action, const ByLevel& shares) {
  if (state.raises() > 0 && !state.is_legal(Action::raise)) return;  // a call at the cap says nothing about raising
  for (int level = 0; level < levels; ++level) counts[first_count(state, level) + index_of(action)] += shares[level];
}

}  // namespace alphapo::inline bot::action_model
