#include <algorithm>

#include <benchmark/benchmark.h>

#include "alphapo/bench/ratios.h"
#include "alphapo/model/classifier/forward_pass.h"
#include "alphapo/model/lookahead.h"
#include "alphapo/poker/deck.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/train/torch/classifier/one_hot.h"

namespace alphapo::bench {
namespace {

std::vector<FiveCards> random_hands(int count) {
  Rng rng(1);
  std::vector<FiveCards> hands(count);
  for (FiveCards& hand : hands) {
    Deck deck;
    for (Card& card : hand) card = deck.draw(rng);
  }
  return hands;
}

constexpr int batch_size = 4096;

void inference(benchmark::State& state) {
  const std::vector<FiveCards> hands = random_hands(batch_size);
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(Classifier::builtin().probabilities(hands));
  state.SetItemsProcessed(state.iterations() * batch_size);
}
BENCHMARK(inference);

/// The same network through the pass that serves every other width.
void inference_eigen(benchmark::State& state) {
  const std::vector<FiveCards> hands = random_hands(batch_size);
  const auto pass = make_dense_pass({Classifier::builtin().parameters(), Classifier::hidden_units}, Activation());
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(pass->run(hands, ForwardPass::probabilities));
  state.SetItemsProcessed(state.iterations() * batch_size);
}
BENCHMARK(inference_eigen);

#ifdef ALPHAPO_WITH_TORCH
/// The inputs are encoded beforehand, which favours LibTorch.
void inference_libtorch(benchmark::State& state) {
  torch_network::use_calling_thread_only();
  torch_network::Batch batch{.width = Classifier::inputs};
  for (const FiveCards& hand : random_hands(batch_size)) torch_network::append_one_hot(batch, {hand});
  for ([[maybe_unused]] auto _ : state)
    benchmark::DoNotOptimize(torch_network::probabilities(Classifier::builtin().parameters(), batch));
  state.SetItemsProcessed(state.iterations() * batch_size);
}
BENCHMARK(inference_libtorch);
#endif

void flop_frequencies(benchmark::State& state) {
  const std::vector<FiveCards> flops = random_hands(1 << 16);
  Lookahead::builtin().frequencies(CardSet(flops[0]));
  std::size_t next = 0;
  for ([[maybe_unused]] auto _ : state)
    benchmark::DoNotOptimize(Lookahead::builtin().frequencies(CardSet(flops[next++ % flops.size()])));
}
BENCHMARK(flop_frequencies);

/// Only the 22,701 passes are timed, in one batch; listing their hands is not.
void flop_frequencies_direct(benchmark::State& state) {
  const CardSet known(random_hands(1)[0]);
  std::vector<FiveCards> hands;
  for_each_combination(CardSet::full_deck() - known, 2, [&](CardSet rest) {
    for_each_combination(known | rest, 5,
                         [&](CardSet five) { std::ranges::copy(five.sorted(), hands.emplace_back().begin()); });
  });
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(Classifier::builtin().logits(hands));
}
BENCHMARK(flop_frequencies_direct);

/// What the first question to a network costs.
void verdict_table(benchmark::State& state) {
  const CardSet known(random_hands(1)[0]);
  for ([[maybe_unused]] auto _ : state)
    benchmark::DoNotOptimize(Lookahead(Classifier::builtin(), {.threads = 1}).frequencies(known));
}
BENCHMARK(verdict_table)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool model_ratios_reported =
    report_ratio("inference: speed over LibTorch's dense pass", "inference_libtorch", "inference") &&
    report_ratio("inference: speed over Eigen's pass", "inference_eigen", "inference") &&
    report_ratio("a flop's F: speed over 21 passes a completion", "flop_frequencies_direct", "flop_frequencies");

}  // namespace
}  // namespace alphapo::bench
