#include "alphapo/solver/spot/later_street.h"

#include "alphapo/base/detail/text.h"
#include "alphapo/solver/spot/spot_sizes.h"
#include "alphapo/solver/spot/spot_values.h"

namespace alphapo::inline solver {
namespace {

/// A hand that never gets there keeps this much of its weight, so that it is given a move too.
constexpr double least_reach = 1e-7;
constexpr double coarsest_accuracy = 0.005;
constexpr double finest_accuracy = 0.001;

Spot spot_from(const SpotGame& game, const SpotPlace& start) {
  Spot spot = game.spot();
  spot.first_has_called = has_first_called(spot, start.betting);
  const BySeatAndHand reach = reach_at(game.subgame(), start);
  for (int seat = 0; seat < seat_count; ++seat) {
    Range& range = spot.ranges[seat];
    const double largest = std::ranges::max(range.without(spot.board.set()).weights);
    for (int hole = 0; hole < hole_count; ++hole)
      range.weights[hole] = std::max(largest * reach[seat][hole], least_reach * range.weights[hole]);
  }
  spot.board = start.board;
  spot.pot = start.betting.pot();
  spot.stack = start.betting.stack(0);
  spot.locks = game.locks_from(start);
  return spot;
}

}  // namespace

LaterPlace solve_later_street(const SpotSolution::State& state, const SpotPlace& place, const Execution& execution) {
  auto rest = place.line.begin();
  for (int cards = 0; cards <= state.kept_level; ++rest) cards += is_move_word(to_lower(*rest)) ? 0 : 1;
  const std::vector<std::string> way_there(place.line.begin(), rest);

  const std::lock_guard lock(state.later_mutex);
  if (!state.later || state.later->first != way_there) {
    const double accuracy =
        std::clamp(state.exploitability / state.game.spot().pot, finest_accuracy, coarsest_accuracy);
    const Spot spot = spot_from(state.game, state.game.follow(join(way_there, " ")));
    state.later.emplace(way_there, solve_spot(spot, {.accuracy = accuracy}, {.threads = execution.threads}));
  }
  return {state.later->second, join({rest, place.line.end()}, " ")};
}

}  // namespace alphapo::inline solver
