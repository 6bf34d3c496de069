#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/random.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/evaluator.h"
#include "alphapo/poker/internal/crowded_dealer.h"

namespace alphapo {
namespace {

constexpr int batch_size = 256;

/// Draws a hand by its weight in constant time: Walker's alias method.
class WeightedDraw {
 public:
  explicit WeightedDraw(const HoleList& hands) {
    double total = 0;
    for (const WeightedHole& hand : hands) total += hand.weight;
    std::array<std::vector<std::size_t>, 2> light_and_heavy;
    for (const WeightedHole& hand : hands) {
      const double share = hand.weight * static_cast<double>(hands.size()) / total;
      light_and_heavy[share < 1 ? 0 : 1].push_back(cells_.size());
      cells_.push_back({share, {hand.cards, hand.cards}});
    }
    for (auto& [light, heavy] = light_and_heavy; !light.empty() && !heavy.empty();) {
      Cell& filled = cells_[light.back()];
      Cell& donor = cells_[heavy.back()];
      light.pop_back();
      filled.hands[1] = donor.hands[0];
      donor.share -= 1 - filled.share;
      if (donor.share >= 1) continue;
      light.push_back(heavy.back());
      heavy.pop_back();
    }
  }

  CardSet operator()(Rng& rng) const {
    if (cells_.size() == 1) return cells_[0].hands[0];
    const double spot = rng.uniform() * static_cast<double>(cells_.size());
    const int cell = static_cast<int>(spot);
    return cells_[cell].hands[spot - cell < cells_[cell].share ? 0 : 1];
  }

 private:
  struct Cell {
    double share;
    std::array<CardSet, 2> hands;
  };
  std::vector<Cell> cells_;
};

/// Deals hands and boards with the right chances under card removal.
///
/// Ranges are drawn independently, and all drawn again if two clash. A player who may hold anything is dealt last, like
/// the board: there is always the same number of ways to do that.
class DealSampler {
 public:
  DealSampler(const EquityProblem& problem, std::uint64_t seed) : problem_(problem), order_(problem.player_count()) {
    const auto holds_anything = [&](int p) {
      return std::ssize(problem.players[p]) == choose(problem.live().size(), 2) &&
             std::ranges::all_of(problem.players[p], [](const WeightedHole& hand) { return hand.weight == 1; });
    };
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, {},
                             [&](int p) { return std::pair(holds_anything(p), problem.players[p].size()); });
    std::vector<HoleList> ranged;
    CardSet certain;
    for (const int p : order_) {
      if (holds_anything(p)) break;
      draws_.emplace_back(ranged.emplace_back(problem.players[p]));
      if (ranged.back().size() == 1) certain |= ranged.back()[0].cards;
    }
    for_each_combination(problem.live() - certain, 1, [&](CardSet card) { singles_.push_back(card); });
    for_each_combination(problem.live() - certain, 2, [&](CardSet cards) { pairs_.push_back(cards); });

    Rng rng(seed, stream::equity_pilot);
    int successes = 0;
    std::array<CardSet, max_players> hands;
    for (int trial = 0; trial < 4000; ++trial) successes += try_independently(rng, hands) ? 1 : 0;
    if (successes < 40) crowded_.emplace(std::move(ranged));
  }

  /// Adds up `count` deals.
  SampledWinners sample(std::int64_t count, Rng rng) const {
    SampledWinners sums{WinnerWeights(1U << order_.size()), WinnerWeights(1U << order_.size())};
    std::vector<std::int64_t> plain_counts(sums.weights.size());
    Batch batch;
    for (; count > 0; count -= batch_size) {
      deal_ranges(rng, batch);
      for (std::size_t p = draws_.size(); p < order_.size(); ++p) draw_unused(rng, pairs_, batch.used, batch.hands[p]);
      const Column holes = batch.used;
      Column drawn;
      for (int left = problem_.cards_to_come(); left > 0; left -= 2)
        draw_unused(rng, left == 1 ? singles_ : pairs_, batch.used, drawn);
      for (std::size_t p = 0; p < order_.size(); ++p) {
        for (int i = 0; i < batch_size; ++i) drawn[i] = batch.hands[p][i] | (batch.used[i] - holes[i]) | problem_.board;
        evaluate(drawn, batch.values[p]);
      }
      const std::array<std::int32_t, batch_size> winners = find_winners(batch);
      for (int i = 0; i < std::min<std::int64_t>(count, batch_size); ++i) {
        if (crowded_) {
          sums.weights[winners[i]] += batch.weights[i];
          sums.squared_weights[winners[i]] += batch.weights[i] * batch.weights[i];
        } else {
          ++plain_counts[winners[i]];
        }
      }
    }
    if (!crowded_) sums.weights = sums.squared_weights = {plain_counts.begin(), plain_counts.end()};
    return sums;
  }

 private:
  using Column = std::array<CardSet, batch_size>;

  /// Players stand in the order of dealing.
  struct Batch {
    std::array<Column, max_players> hands;
    std::array<std::array<HandValue, batch_size>, max_players> values;
    Column used;
    std::array<double, batch_size> weights{};
  };

  /// A draw that clashes is overwritten by the next, so there is no branch to mispredict.
  static void draw_unused(Rng& stream, std::span<const CardSet> choices, Column& used, Column& drawn) {
    Rng rng = stream;
    std::array<std::uint16_t, batch_size> waiting;
    std::iota(waiting.begin(), waiting.end(), 0);
    for (int count = batch_size; count > 0;) {
      const int tries = std::exchange(count, 0);
      for (int k = 0; k < tries; ++k) {
        const std::uint16_t i = waiting[k];
        const CardSet cards = drawn[i] = choices[rng.below(choices.size())];
        waiting[count] = i;
        count += static_cast<int>(cards.intersects(used[i]));
      }
    }
    for (int i = 0; i < batch_size; ++i) used[i] |= drawn[i];
    stream = rng;
  }

  bool try_independently(Rng& rng, std::span<CardSet> hands) const {
    CardSet used;
    for (std::size_t p = 0; p < draws_.size(); ++p) {
      hands[p] = draws_[p](rng);
      if (hands[p].intersects(used)) return false;
      used |= hands[p];
    }
    return true;
  }

  void deal_ranges(Rng& rng, Batch& batch) const {
    std::array<CardSet, max_players> hands;
    for (int i = 0; i < batch_size; ++i) {
      if (crowded_) batch.weights[i] = crowded_->deal(rng, hands);
      while (!crowded_ && !try_independently(rng, hands)) continue;
      CardSet used;
      for (std::size_t p = 0; p < draws_.size(); ++p) used |= batch.hands[p][i] = hands[p];
      batch.used[i] = used;
    }
  }

  std::array<std::int32_t, batch_size> find_winners(const Batch& batch) const {
    std::array<std::int32_t, batch_size> best, winners{};
    best.fill(INT32_MIN);
    for (std::size_t p = 0; p < order_.size(); ++p) {
      const std::int32_t bit = 1 << order_[p];
      for (int i = 0; i < batch_size; ++i) {
        // Baseline x86-64 compares only signed vectors.
        const auto value = static_cast<std::int32_t>(batch.values[p][i].bits() ^ 0x8000'0000U);
        const std::int32_t before = best[i];
        winners[i] = (winners[i] & -static_cast<int>(value <= before)) | (bit & -static_cast<int>(value >= before));
        best[i] = value > before ? value : before;
      }
    }
    return winners;
  }

  const EquityProblem& problem_;
  std::vector<int> order_;           // the players with a range, narrowest first, then those who may hold anything
  std::vector<WeightedDraw> draws_;  // for the first of those
  std::optional<CrowdedDealer> crowded_;
  std::vector<CardSet> singles_;
  std::vector<CardSet> pairs_;
};

}  // namespace

SampledWinners sample_deals(const EquityProblem& problem, std::int64_t samples, std::uint64_t seed,
                            const Execution& execution) {
  const DealSampler sampler(problem, seed);
  const Blocks blocks{samples, 1 << 15};
  std::vector<SampledWinners> parts(execution.thread_count());
  SampledWinners total = sampler.sample(0, Rng(seed));
  const auto work = [&](std::int64_t block, int worker) {
    parts[worker] = sampler.sample(blocks.end(block) - blocks.begin(block), Rng(seed, stream::equity, block));
  };
  parallel_for(blocks.count(), execution, "sampling", work, [&](std::int64_t, int worker) {
    add_to(total.weights, parts[worker].weights);
    add_to(total.squared_weights, parts[worker].squared_weights);
  });
  return total;
}

}  // namespace alphapo
