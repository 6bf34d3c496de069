#include <benchmark/benchmark.h>

#include "alphapo/bench/ratios.h"
#include "alphapo/bot/registry.h"
#include "alphapo/eval/sweep.h"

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

[[maybe_unused]] const bool reported =
    report_ratio("sweep: time of ten risk values over one", "risk_sweep/10/1", "risk_sweep/1/1") &&
    report_ratio("sweep: speed of two threads over one", "risk_sweep/10/1", "risk_sweep/10/2");

}  // namespace
}  // namespace alphapo::bench
