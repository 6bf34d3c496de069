#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/memory.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/equity.h"
#include "alphapo/solver/detail/subgame_solver.h"
#include "alphapo/solver/spot/spot_game.h"
#include "alphapo/solver/spot/strategy_copy.h"

namespace alphapo {
namespace {

constexpr int first_check = 16;

constexpr double program_bytes = 12e6;   // its code, its libraries and the evaluator's tables
constexpr double reporting_bytes = 8e6;  // the equities, and a decision with every hand in it as a report and as JSON

/// Measures the average strategy.
class Judge {
 public:
  Judge(const SpotGame& game, SubgameWalker& walker) : game_(game), walker_(walker) {
    const Subgame& subgame = game.subgame();
    deals_ = dot(subgame.weights(0), reach_apart(subgame.hands(), subgame.weights(1)));
  }

  std::array<double, seat_count> ev() const {
    const double first = mean(Pass::evaluate, 0);
    return {first, is_raked() ? mean(Pass::evaluate, 1) : game_.spot().pot - first};
  }

  double exploitability() const {
    const double played = is_raked() ? mean(Pass::evaluate, 0) + mean(Pass::evaluate, 1) : game_.spot().pot;
    return std::max(0.0, (mean(Pass::respond, 0) + mean(Pass::respond, 1) - played) / 2);
  }

 private:
  bool is_raked() const { return game_.spot().rake.of(game_.spot().pot) > 0; }

  double mean(Pass pass, int seat) const {
    const Subgame& subgame = game_.subgame();
    const ByHand values = walker_.values(pass, seat, {}, subgame.weights(1 - seat));
    return dot(subgame.weights(seat), values) / deals_ + game_.paid_before(seat);
  }

  const SpotGame& game_;
  SubgameWalker& walker_;
  double deals_;
};

/// How many iterations the target would take in all. The exploitability falls about as their square at best, so this
/// rarely overshoots.
double iterations_needed(int done, double exploitability, double target) {
  return done * std::sqrt(exploitability / target);
}

/// A check costs most of an iteration, so the next is made where the target may first be met.
int next_check(int done, double needed) {
  constexpr double least_growth = 1.04;
  constexpr double most_growth = 3;
  return static_cast<int>(std::ceil(std::clamp(needed, least_growth * done, most_growth * done)));
}

/// Iterates until the strategy is accurate enough, or the solve must end. Returns the exploitability then.
double iterate_to_accuracy(SubgameSolver& solver, const Judge& judge, int pot, const SpotSettings& settings,
                           const Execution& execution) {
  const double target = settings.accuracy * pot;
  double exploitability = 0;
  int check_at = first_check;
  double needed = 5 * first_check;  // a guess, for the progress alone
  double fraction = 0;
  std::string detail;
  for (bool done = false; !done;) {
    solver.iterate();
    const int count = solver.iterations();
    const bool must_end = execution.stopped() || count >= settings.max_iterations;
    if (must_end || count >= check_at) {
      exploitability = judge.exploitability();
      done = must_end || exploitability <= target;
      needed = iterations_needed(count, exploitability, target);
      check_at = next_check(count, needed);
      detail = fmt::format("within {:.3g}% of the pot", 100 * exploitability / pot);
    }
    // The guess may grow, but the progress never goes back, and is not full before the end.
    const double expected = std::max<double>(needed, check_at) + 1;
    fraction = done ? 1 : std::max(fraction, count / expected);
    execution.report({"solving", fraction, detail});
  }
  return exploitability;
}

std::array<double, seat_count> equities_of_ranges(const Spot& spot, int threads) {
  const EquityQuery query{
      .ranges = {spot.ranges[0], spot.ranges[1]}, .board = spot.board.set(), .method = EquityMethod::exact};
  const double first = equity(query, {.threads = threads}).players[0].equity;
  return {first, 1 - first};
}

void check_settings(const SpotSettings& settings) {
  if (!(settings.accuracy >= SpotSettings::finest_accuracy && settings.accuracy <= 1))
    fail("the accuracy must be from {:g}% to 100% of the pot", 100 * SpotSettings::finest_accuracy);
  if (settings.max_iterations < 1) fail("there must be at least one iteration");
}

/// Halves stall at up to 0.03% of the pot, and with deep stacks at up to 0.0005% of the largest pot that can be played
/// for. They serve only where the target is several times both.
Precision precision_for(const SpotGame& game, const SpotSettings& settings) {
  constexpr double finest_of_pot = 1e-3;
  constexpr double finest_of_largest_pot = 2e-5;
  const double target = settings.accuracy * game.spot().pot;
  const bool halves_will_do =
      settings.accuracy >= finest_of_pot && target >= finest_of_largest_pot * game.subgame().moves().largest_pot();
  return halves_will_do ? Precision::half : Precision::single;
}

/// Fills in all but the equities. The regrets are gone when it returns.
void solve_game(SpotSolution::State& state, const SpotSolution::State* earlier, const SpotSettings& settings,
                const Execution& execution) {
  Subgame& subgame = state.game.subgame();
  const Precision precision = precision_for(state.game, settings);
  const std::string advice =
      fmt::format("use fewer sizes, a cap on the raises, narrower ranges or a later street{}",
                  precision == Precision::single ? "; a coarser accuracy needs about half as much" : "");
  require_memory(SubgameSolver::bytes_needed(subgame, execution.thread_count(), precision) + reporting_bytes,
                 "this spot", advice);

  SubgameSolver solver(subgame, execution.thread_count(), precision);
  if (earlier != nullptr) {
    copy_strategy(earlier->game.subgame(), earlier->kept_level, subgame);
    solver.resume();
  }
  const Judge judge(state.game, solver.walker());
  state.exploitability = iterate_to_accuracy(solver, judge, state.game.spot().pot, settings, execution);
  state.iterations = solver.iterations() + (earlier != nullptr ? earlier->iterations : 0);
  state.ev = judge.ev();
}

}  // namespace

double memory_to_solve(const Spot& spot, const SpotSettings& settings, const Execution& execution) {
  check_settings(settings);
  const SpotGame game(spot);
  const Subgame& subgame = game.subgame();
  // Loading needs no more: it holds the file's bytes where solving holds the regrets.
  const double solving = SubgameSolver::bytes_needed(subgame, execution.thread_count(), precision_for(game, settings));
  return program_bytes + subgame.layout_bytes() + solving + reporting_bytes;
}

double spot_memory(const Spot& spot, const Execution& execution) { return memory_to_solve(spot, {}, execution); }

void check_spot_line(const Spot& spot, std::string_view line) {
  std::vector<std::string> words = words_of_line(line);
  if (std::ranges::count(words, any_card) > 1) fail("to show every card, a line has one * where the card comes");
  for (const Card card : CardSet::full_deck() - spot.board.set()) {
    const std::string word = to_lower(to_string(card));
    if (std::ranges::count(words, word) == 0) std::ranges::replace(words, any_card, word);
  }
  SpotGame(spot).follow(join(words, " "));
}

SpotSolution solve_spot(const Spot& spot, const SpotSettings& settings, const Execution& execution) {
  check_settings(settings);
  const auto state = std::make_shared<SpotSolution::State>(spot);
  solve_game(*state, nullptr, settings, execution);
  state->equity = equities_of_ranges(spot, execution.threads);
  return SpotSolution(state);
}

SpotSolution refine_spot(const SpotSolution& earlier, const std::vector<std::string>& locks,
                         const SpotSettings& settings, const Execution& execution) {
  check_settings(settings);
  Spot spot = earlier.spot();
  if (locks.empty() && earlier.exploitability() <= settings.accuracy * spot.pot) return earlier;
  spot.locks.insert(spot.locks.end(), locks.begin(), locks.end());
  const auto state = std::make_shared<SpotSolution::State>(std::move(spot));
  // Without its later streets, the earlier strategy is no better a start than none.
  const bool is_whole = !earlier.state().action_evs;
  solve_game(*state, is_whole ? &earlier.state() : nullptr, settings, execution);
  state->equity = earlier.equity();
  if (locks.empty() && state->exploitability > earlier.exploitability()) return earlier;  // it was stopped early
  return SpotSolution(state);
}

}  // namespace alphapo
