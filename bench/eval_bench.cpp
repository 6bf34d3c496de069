#include <benchmark/benchmark.h>

#include "alphapo/bench/ratios.h"
#include "alphapo/bot/registry.h"
#include "alphapo/eval/match.h"
#include "alphapo/eval/sweep.h"
#include "alphapo/poker/games.h"

namespace alphapo::bench {
namespace {

/// The arguments are the number of risk values and of threads. The single value is the default profile's.
void risk_sweep(benchmark::State& state) {
  SweepSettings settings;
  if (state.range(0) == 1) settings.risks = {settings.profile.risk};
  const Player opponent = BotRegistry::builtin().player("call", {settings.rules});
  sweep({.games = 100}, Lookahead::builtin(), opponent);  // builds the tables
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(
        sweep(settings, Lookahead::builtin(), opponent, {.threads = static_cast<int>(state.range(1))}));
  }
  state.SetItemsProcessed(state.iterations() * settings.games);
}
BENCHMARK(risk_sweep)->Args({1, 1})->Args({10, 1})->Args({10, 2})->UseRealTime()->Unit(benchmark::kMillisecond);

/// Hands on one thread.
void match(benchmark::State& state, const char* first, const char* second, std::int64_t hands,
           const char* game = "limit") {
  const MatchSettings settings{.rules = preset_rules(game), .hands = hands};
  const BotRegistry registry = BotRegistry::builtin();
  const Player a = registry.player(first, {settings.rules}), b = registry.player(second, {settings.rules});
  play_match(a, b, {.rules = settings.rules, .hands = 20});  // builds the tables
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(play_match(a, b, settings, {.threads = 1}));
  state.SetItemsProcessed(state.iterations() * hands);
}
BENCHMARK_CAPTURE(match, call_raise, "call", "raise", 500'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(match, random_random, "random", "random", 500'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(match, alphapo, "alphapo", "call", 50'000)->Unit(benchmark::kMillisecond);

BENCHMARK_CAPTURE(match, shark, "shark", "call", 2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(match, beliefs, "beliefs", "call", 1000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(match, beliefs_thesis, "beliefs:model=thesis", "call", 1000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(match, bayes, "bayes", "call", 20'000)->Unit(benchmark::kMillisecond);

BENCHMARK_CAPTURE(match, equilibrium, "equilibrium", "call", 2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(match, neural, "neural", "call", 2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(match, neural_neural, "neural", "neural", 2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(match, shark_continue_fold, "shark", "call", 2000, "continue-fold")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(match, equilibrium_continue_fold, "equilibrium", "call", 2000, "continue-fold")
    ->Unit(benchmark::kMillisecond);

void six_seats(benchmark::State& state) {
  const MatchSettings settings{.rules = game_rules("no-limit", 6), .hands = 300'000};
  std::vector<Player> players;
  for (const char* const name : {"call", "raise", "fold", "random", "uniform", "random"})
    players.push_back(BotRegistry::builtin().player(name, {settings.rules}));
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(play_match(players, settings, {.threads = 1}));
  state.SetItemsProcessed(state.iterations() * settings.hands);
}
BENCHMARK(six_seats)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool eval_ratios_reported =
    report_ratio("sweep: time of ten risk values over one", "risk_sweep/10/1", "risk_sweep/1/1") &&
    report_ratio("sweep: speed of two threads over one", "risk_sweep/10/1", "risk_sweep/10/2") &&
    report_ratio("limit: time of equilibrium over shark", "match/equilibrium", "match/shark") &&
    report_ratio("limit: time of neural over shark", "match/neural", "match/shark") &&
    report_ratio("continue-fold: time of equilibrium over shark", "match/equilibrium_continue_fold",
                 "match/shark_continue_fold");

}  // namespace
}  // namespace alphapo::bench
