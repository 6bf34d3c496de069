#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>
#include <utility>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/random.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/equity/card_draw.h"
#include "alphapo/poker/equity/crowded_dealer.h"
#include "alphapo/poker/equity/reel_dealer.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo::inline poker {
namespace {

/// Winding the reels takes up to a few milliseconds, so fewer samples than this are drawn hand by hand.
constexpr std::int64_t fewest_samples_for_reels = 100'000;
/// If the reels fit more rarely than this, `CrowdedDealer` is faster.
constexpr double rarest_fit_of_reels = 1.0 / 500;

/// A pilot run finds how often independent draws fit together. Below one time in twenty, `CrowdedDealer` is faster.
constexpr int pilot_trials = 4096;
constexpr int fewest_pilot_fits = pilot_trials / 20;

/// A set of places in a column, a bit each. Marking and visiting them takes no branch that depends on one deal's cards.
constexpr int word_bits = 64;
using Places = std::array<std::uint64_t, batch_size / word_bits>;

/// The places at which two columns share a card.
Places find_clashes(const Column& a, const Column& b) {
  Places clashes;
  for (std::size_t word = 0; word < clashes.size(); ++word) {
    std::uint64_t bits = 0;
    for (std::size_t i = (word + 1) * word_bits; i-- > word * word_bits;)
      bits = 2 * bits + (a[i].intersects(b[i]) ? 1 : 0);
    clashes[word] = bits;
  }
  return clashes;
}

std::size_t count_places(const Places& places) {
  std::size_t count = 0;
  for (const std::uint64_t bits : places) count += std::popcount(bits);
  return count;
}

/// Deals hands and boards with the right chances under card removal.
///
/// Ranges are drawn independently, and all drawn again if two clash. A player who may hold anything is dealt last, like
/// the board: there is always the same number of ways to do that.
class DealSampler {
 public:
  DealSampler(const EquityProblem& problem, std::int64_t samples, std::uint64_t seed)
      : problem_(problem), order_(problem.player_count()) {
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
    singles_.emplace(problem.live() - certain, 1);
    pairs_.emplace(problem.live() - certain, 2);

    Rng rng(seed, stream::equity_pilot);
    if (samples >= fewest_samples_for_reels && ranged.size() > 1) {
      reels_.emplace(ranged, rng);
      if (reels_->chance_of_fit(rng) < rarest_fit_of_reels) crowded_.emplace(std::move(ranged));
    } else if (count_pilot_fits(rng) < fewest_pilot_fits) {
      crowded_.emplace(std::move(ranged));
    }
    is_weighted_ = crowded_ || (reels_ && reels_->is_weighted());
  }

  /// Adds up `count` deals.
  SampledWinners sample(std::int64_t count, Rng rng) const {
    SampledWinners sums{WinnerWeights(1U << order_.size()), WinnerWeights(1U << order_.size())};
    std::vector<std::int64_t> plain_counts(sums.weights.size());
    Batch batch;
    Attempts attempts;
    ReelDealer::Spin spin;
    for (; count > 0; count -= batch_size) {
      if (crowded_) {
        deal_crowded_ranges(rng, batch);
      } else if (reels_) {
        reels_->deal(rng, spin, batch);
      } else {
        deal_ranges(rng, attempts, batch);
      }
      for (std::size_t p = draws_.size(); p < order_.size(); ++p) draw_unused(rng, *pairs_, batch, batch.hands[p]);
      deal_boards_and_rank(rng, batch);
      const std::array<std::int32_t, batch_size> winners = find_winners(batch);
      for (int i = 0; i < std::min<std::int64_t>(count, batch_size); ++i) {
        if (is_weighted_) {
          sums.weights[winners[i]] += batch.weights[i];
          sums.squared_weights[winners[i]] += batch.weights[i] * batch.weights[i];
        } else {
          ++plain_counts[winners[i]];
        }
      }
    }
    if (!is_weighted_) sums.weights = sums.squared_weights = {plain_counts.begin(), plain_counts.end()};
    return sums;
  }

 private:
  /// Players stand in the order of dealing.
  struct Batch : DealColumns {
    std::array<std::array<HandValue, batch_size>, max_players> values;
    Column boards;
    // Scratch space, kept here because a new column would be cleared each time.
    Column cards;
    Column redrawn;
  };

  /// Independent draws from every range, of which some fit together.
  struct Attempts {
    std::array<Column, max_players> hands;
    Column used;
    std::array<std::uint16_t, batch_size> fits;  // the places of those in which no card is held twice
    int fit_count = 0;                           // how many of them are still to be used
  };

  /// Draws cards for each deal, again and again until they are not among its used ones, and adds them to those.
  static void draw_unused(Rng& rng, const CardDraw& draw, Batch& batch, Column& drawn) {
    Column& used = batch.used;
    draw.fill(rng, drawn);
    Places waiting = find_clashes(drawn, used);
    while (const std::size_t count = count_places(waiting)) {
      draw.fill(rng, std::span(batch.redrawn).first(count));
      const CardSet* next = batch.redrawn.data();
      for (std::size_t word = 0; word < waiting.size(); ++word) {
        std::uint64_t still_waiting = 0;
        for (std::uint64_t rest = waiting[word]; rest != 0; rest &= rest - 1) {
          const unsigned bit = std::countr_zero(rest);
          const std::size_t i = word * word_bits + bit;
          const CardSet cards = *next++;
          still_waiting |= std::uint64_t{cards.intersects(used[i])} << bit;
          drawn[i] = cards;
        }
        waiting[word] = still_waiting;
      }
    }
    for (int i = 0; i < batch_size; ++i) used[i] |= drawn[i];
  }

  void try_independently(Rng& rng, Attempts& attempts) const {
    Column held_twice{};
    attempts.used = {};
    for (std::size_t p = 0; p < draws_.size(); ++p) {
      draws_[p].fill(rng, attempts.hands[p]);
      for (int i = 0; i < batch_size; ++i) {
        held_twice[i] |= attempts.used[i] & attempts.hands[p][i];
        attempts.used[i] |= attempts.hands[p][i];
      }
    }
    const Places failures = find_clashes(held_twice, attempts.used);
    int count = 0;
    for (std::size_t word = 0; word < failures.size(); ++word) {
      for (std::uint64_t rest = ~failures[word]; rest != 0; rest &= rest - 1)
        attempts.fits[count++] = static_cast<std::uint16_t>(word * word_bits + std::countr_zero(rest));
    }
    attempts.fit_count = count;
  }

  int count_pilot_fits(Rng& rng) const {
    Attempts attempts;
    int fits = 0;
    for (int trials = 0; trials < pilot_trials; trials += batch_size) {
      try_independently(rng, attempts);
      fits += attempts.fit_count;
    }
    return fits;
  }

  /// Fills the batch with attempts that fit, each used once. Those left over wait for the next batch.
  void deal_ranges(Rng& rng, Attempts& attempts, Batch& batch) const {
    if (draws_.size() <= 1) {  // nothing can clash
      batch.used = {};
      if (!draws_.empty()) draws_[0].fill(rng, batch.used);
      batch.hands[0] = batch.used;
      return;
    }
    for (int filled = 0; filled < batch_size;) {
      if (attempts.fit_count == 0) try_independently(rng, attempts);
      const int taken = std::min(attempts.fit_count, batch_size - filled);
      attempts.fit_count -= taken;
      const auto take = [&](const Column& from, Column& to) {
        for (int k = 0; k < taken; ++k) to[filled + k] = from[attempts.fits[attempts.fit_count + k]];
      };
      for (std::size_t p = 0; p < draws_.size(); ++p) take(attempts.hands[p], batch.hands[p]);
      take(attempts.used, batch.used);
      filled += taken;
    }
  }

  void deal_crowded_ranges(Rng& rng, Batch& batch) const {
    for (int i = 0; i < batch_size; ++i) {
      std::array<CardSet, max_players> hands;
      batch.weights[i] = crowded_->deal(rng, hands);
      batch.used[i] = {};
      for (std::size_t p = 0; p < draws_.size(); ++p) {
        batch.hands[p][i] = hands[p];
        batch.used[i] |= hands[p];
      }
    }
  }

  void deal_boards_and_rank(Rng& rng, Batch& batch) const {
    Column& boards = batch.boards;
    Column& cards = batch.cards;
    boards.fill(problem_.board);
    for (int left = problem_.cards_to_come(); left > 0; left -= 2) {
      draw_unused(rng, left == 1 ? *singles_ : *pairs_, batch, cards);
      for (int i = 0; i < batch_size; ++i) boards[i] |= cards[i];
    }
    for (std::size_t p = 0; p < order_.size(); ++p) {
      for (int i = 0; i < batch_size; ++i) cards[i] = batch.hands[p][i] | boards[i];
      evaluate(cards, batch.values[p]);
    }
  }

  std::array<std::int32_t, batch_size> find_winners(const Batch& batch) const {
    // Baseline x86-64 compares only signed vectors.
    const auto signed_value = [&](std::size_t p, int i) {
      return static_cast<std::int32_t>(batch.values[p][i].bits() ^ 0x8000'0000U);
    };
    std::array<std::int32_t, batch_size> best;
    for (int i = 0; i < batch_size; ++i) best[i] = signed_value(0, i);
    for (std::size_t p = 1; p < order_.size(); ++p) {
      for (int i = 0; i < batch_size; ++i) best[i] = std::max(best[i], signed_value(p, i));
    }
    std::array<std::int32_t, batch_size> winners{};
    for (std::size_t p = 0; p < order_.size(); ++p) {
      const std::int32_t bit = 1 << order_[p];
      for (int i = 0; i < batch_size; ++i) {
        const std::int32_t all_ones_if_best = -static_cast<std::int32_t>(signed_value(p, i) == best[i]);
        winners[i] |= bit & all_ones_if_best;
      }
    }
    return winners;
  }

  const EquityProblem& problem_;
  std::vector<int> order_;       // the players with a range, narrowest first, then those who may hold anything
  std::vector<CardDraw> draws_;  // for the first of those
  std::optional<ReelDealer> reels_;
  std::optional<CrowdedDealer> crowded_;
  bool is_weighted_ = false;
  std::optional<CardDraw> singles_;  // any card that is not certain to be held
  std::optional<CardDraw> pairs_;    // any two of them
};

}  // namespace

SampledWinners sample_deals(const EquityProblem& problem, std::int64_t samples, std::uint64_t seed,
                            const Execution& execution) {
  const DealSampler sampler(problem, samples, seed);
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

}  // namespace alphapo::inline poker
