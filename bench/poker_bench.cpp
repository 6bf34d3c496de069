#include <benchmark/benchmark.h>

#include "alphapo/bench/ratios.h"
#include "alphapo/poker/deck.h"
#include "alphapo/poker/equity.h"
#include "alphapo/poker/summed_hand.h"

namespace alphapo::bench {
namespace {

void seven_cards(benchmark::State& state, bool batch) {
  Rng rng(1);
  std::vector<CardSet> hands(1 << 16);
  for (CardSet& hand : hands) hand = Deck().draw(7, rng);
  std::vector<HandValue> values(hands.size());
  for ([[maybe_unused]] auto _ : state) {
    if (batch) {
      evaluate(hands, values);
    } else {
      for (std::size_t i = 0; i < hands.size(); ++i) values[i] = evaluate(hands[i]);
    }
    benchmark::DoNotOptimize(values.data());
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(hands));
}
BENCHMARK_CAPTURE(seven_cards, scalar, false);
BENCHMARK_CAPTURE(seven_cards, batch, true);

void seven_summed_cards(benchmark::State& state) {
  Rng rng(1);
  std::vector<SummedHand> hands(1 << 16);
  for (SummedHand& hand : hands) hand = SummedHand(Deck().draw(7, rng));
  std::vector<HandValue> values(hands.size());
  for ([[maybe_unused]] auto _ : state) {
    for (std::size_t i = 0; i < hands.size(); ++i) values[i] = evaluate(hands[i]);
    benchmark::DoNotOptimize(values.data());
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(hands));
}
BENCHMARK(seven_summed_cards);

void range_equity(benchmark::State& state, const std::vector<const char*>& ranges, const char* board,
                  EquityMethod method) {
  EquityQuery query{.board = parse_card_set(board), .method = method};
  for (const char* const text : ranges) query.ranges.push_back(parse_range(text));
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(equity(query, {.threads = 1}));
  if (method == EquityMethod::sampled) state.SetItemsProcessed(state.iterations() * query.samples);
}

constexpr const char* wide = "22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+";
BENCHMARK_CAPTURE(range_equity, hand, {"AhKh", "random"}, "", EquityMethod::exact)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(range_equity, flop, {wide, "random"}, "2c7dJh", EquityMethod::exact)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(range_equity, preflop, {wide, "random"}, "", EquityMethod::exact)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(range_equity, three_way, {"QQ+,AKs", "JJ,TT,AQs", "76s,55"}, "", EquityMethod::exact)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(range_equity, sampled, {"AhKh", "random"}, "", EquityMethod::sampled)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(range_equity, two_hands, {"AhKh", "QsQd"}, "", EquityMethod::exact)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(range_equity, six_hands, {"AsAh", "KsKh", "QsQh", "JsJh", "TsTh", "9s9h"}, "", EquityMethod::exact)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(range_equity, three_way_flop, {"QQ+,AKs", "JJ,TT,AQs", "76s,55"}, "2c7dJh", EquityMethod::exact)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(range_equity, sampled_narrow, {"22+,A2s+,ATo+", "55+,KTs+,QJs", "77+,AJo+", "T9s,98s,66+"}, "",
                  EquityMethod::sampled)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(range_equity, sampled_crowded, std::vector<const char*>(max_players, "5%"), "", EquityMethod::sampled)
    ->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool poker_ratios_reported =
    report_ratio("seven cards: speed of the batch path over the scalar one", "seven_cards/scalar", "seven_cards/batch");

}  // namespace
}  // namespace alphapo::bench
