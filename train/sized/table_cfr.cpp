#include "alphapo/train/sized/table_cfr.h"

#include <bit>
#include <cmath>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/train/cfr/shared_cells.h"

namespace alphapo::inline train {
namespace {

constexpr int deals_a_board = BoardDealer::deals_a_board;
constexpr std::int64_t boards_a_block = 16;  // what a thread takes on at a time
constexpr float million = 1e6F;

// Which iterations do something special, as one in so many.
constexpr int averaging_period = 4;  // a part of the strategies has the same average as all of them
constexpr int unpruned_period = 16;
constexpr int trembling_period = 32;
static_assert(trembling_period % averaging_period == 0, "what the others do after trembling must be averaged");

// Real opponents make moves that self-play has given up. To have an answer to those, the others make some moves at
// random in a few iterations. Those weigh so little that they matter only where no other iteration comes.
constexpr float chance_of_trembling = 0.15F;
constexpr float weight_of_trembling = 0.01F;

/// After a million iterations, a move is pruned if it would have to win this many whole stakes to be played again. The
/// bound grows with the root of the iterations, as the noise in a regret does.
constexpr float stakes_for_pruning = 5;

using MoveNumbers = std::array<float, MoveTree::max_moves>;

/// The sign bit, spread over the word, clears a negative number. `std::max` would be a branch, and often mispredicted.
float positive_part(float number) {
  const auto bits = std::bit_cast<std::int32_t>(number);
  return std::bit_cast<float>(bits & ~(bits >> 31));
}

}  // namespace

/// One iteration.
class TableCfr::Walk {
 public:
  Walk(TableCfr& cfr, std::int64_t iteration, const TableDeal& deal, Rng& rng)
      : cfr_(cfr), steps_(cfr.game_.steps.data()), regrets_(cfr.regrets.data()), deal_(deal), rng_(rng) {
    const float millions = static_cast<float>(iteration) / million;
    weight_ = 0.01F + millions;
    weight_in_average_ = double{weight_} * weight_;
    averages_ = iteration % averaging_period == 0;
    trembles_ = iteration % trembling_period == 0;
    const bool prunes = !trembles_ && iteration % unpruned_period != 1;
    pruned_below_ =
        prunes ? -stakes_for_pruning * cfr.stake_ * weight_ * std::sqrt(std::max(millions, 1.0F)) : -INFINITY;
    if (trembles_) {
      weight_ *= weight_of_trembling;
      weight_in_average_ *= weight_of_trembling;
    }
  }

  void learn(int seat) {
    learner_ = seat;
    value_from(MoveTree::root);
  }

 private:
  /// What the learner wins from `node` on, trying every move of its own and one of each other player's.
  float value_from(std::uint32_t node) {
    while (true) {
      const TableStep& step = steps_[node];
      if (step.is_ending()) return cfr_.game_.endings.gain(static_cast<int>(step.next), learner_, deal_);
      __builtin_prefetch(steps_ + step.next);
      if (step.seat == learner_) return try_all_moves(node, step);
      node = step.next + sample_move(step);
    }
  }

  /// The cells after all the moves arrive from memory together. Where one move is sampled, that gains nothing.
  void fetch_children(const TableStep& step) const {
    for (const TableStep& child : std::span(steps_ + step.next, step.move_count)) {
      __builtin_prefetch(regrets_ + child.first_cell(deal_));
      __builtin_prefetch(steps_ + child.next);
    }
  }

  /// Regret matching: each move weighs as much as its regret is positive. If none is, they weigh the same.
  static float current_weights(float* own_regrets, int count, MoveNumbers& weights) {
    float total = 0;
    for (int move = 0; move < count; ++move) {
      weights[move] = positive_part(peek(own_regrets[move]));
      total += weights[move];
    }
    if (total > 0) return total;
    std::fill_n(weights.begin(), count, 1.0F);
    return static_cast<float>(count);
  }

  /// The walk comes here as often as this player does, so neither its average nor the learner's regrets need a reach.
  int sample_move(const TableStep& step) {
    const std::size_t cell = step.first_cell(deal_);
    const int count = step.move_count;
    MoveNumbers weights;
    const float total = current_weights(regrets_ + cell, count, weights);
    if (averages_ && cell < cfr_.sums.size()) {
      const double scale = weight_in_average_ / total;
      for (int move = 0; move < count; ++move) add_to(cfr_.sums[cell + move], scale * weights[move]);
    }
    if (trembles_ && rng_.uniform() < chance_of_trembling) return static_cast<int>(rng_.below(count));

    // Counting the partial sums that lie below the draw needs no branch, which would be mispredicted.
    const float draw = total * static_cast<float>(rng_.uniform());
    float partial_sum = 0;
    int chosen = 0;
    for (int move = 0; move + 1 < count; ++move) {
      partial_sum += weights[move];
      chosen += partial_sum <= draw ? 1 : 0;
    }
    return chosen;
  }

  float try_all_moves(std::uint32_t node, const TableStep& step) {
    float* const own_regrets = regrets_ + step.first_cell(deal_);
    const int count = step.move_count;
    fetch_children(step);
    MoveNumbers weights;
    const float total = current_weights(own_regrets, count, weights);

    MoveNumbers values;
    unsigned tried = 0;
    float value = 0;
    for (int move = 0; move < count; ++move) {
      if (move == 0 && step.offers_fold && !std::isnan(cfr_.game_.fold_gains[node])) {
        values[move] = cfr_.game_.fold_gains[node];
      } else if (weights[move] > 0 || peek(own_regrets[move]) >= pruned_below_) {
        values[move] = value_from(step.next + move);
      } else {
        continue;
      }
      tried |= 1U << move;
      value += weights[move] * values[move];
    }
    value /= total;
    for (; tried != 0; tried &= tried - 1) {
      const int move = std::countr_zero(tried);
      add_to(own_regrets[move], weight_ * (values[move] - value));
    }
    return value;
  }

  TableCfr& cfr_;
  const TableStep* steps_;
  float* regrets_;
  const TableDeal& deal_;
  Rng& rng_;
  int learner_ = 0;
  float weight_;  // later iterations count for more, so early mistakes fade
  double weight_in_average_;
  float pruned_below_;
  bool averages_;
  bool trembles_;
};

TableCfr::TableCfr(const TableGame& game, BucketRows& rows, double stake, bool whole_game, std::uint64_t seed)
    : regrets(game.cells),
      sums(whole_game ? game.cells : game.preflop_cells),
      game_(game),
      rows_(rows),
      stake_(static_cast<float>(stake)),
      seed_(seed) {}

void TableCfr::iterate(std::int64_t count, const Execution& execution) {
  const int seats = game_.rules.seats();
  const std::int64_t end = iterations + count;
  const std::int64_t first_board = iterations / deals_a_board;
  const Blocks blocks{(end - 1) / deals_a_board + 1 - first_board, boards_a_block};
  parallel_for(blocks.count(), {.threads = execution.threads}, "", [&](std::int64_t block, int /*worker*/) {
    for (std::int64_t board = first_board + blocks.begin(block); board < first_board + blocks.end(block); ++board) {
      BoardDealer dealer(rows_, seats, seed_, board);
      for (std::int64_t iteration = board * deals_a_board; iteration < (board + 1) * deals_a_board; ++iteration) {
        Rng rng(seed_, stream::table_play, iteration);
        const TableDeal deal = dealer.deal(rng);  // even if it is passed over, so that a resumed run deals the same
        if (iteration < iterations || iteration >= end) continue;
        Walk walk(*this, iteration, deal, rng);
        for (int seat = 0; seat < seats; ++seat) walk.learn(seat);
      }
    }
  });
  iterations = end;
}

std::vector<double> TableCfr::chances(int node, int bucket) const {
  const TableStep& step = game_.steps[node];
  const std::size_t cell = step.first_cell_of(bucket);
  std::vector<double> result(step.move_count);
  const bool has_average = cell < sums.size() && set_in_proportion(std::span(&sums[cell], result.size()), result);
  if (!has_average && !set_in_proportion(std::span(&regrets[cell], result.size()), result)) return {};
  drop_traces(result);
  return result;
}

int TableCfr::play_out(const TableDeal& deal, Rng& rng) const {
  int node = MoveTree::root;
  while (!game_.steps[node].is_ending()) {
    const TableStep& step = game_.steps[node];
    const std::vector<double> mix = chances(node, deal.buckets[step.seat][step.street]);
    int move = 0;
    for (double draw = rng.uniform(); move + 1 < std::ssize(mix) && draw >= mix[move]; ++move) draw -= mix[move];
    node = static_cast<int>(step.next) + move;
  }
  return static_cast<int>(game_.steps[node].next);
}

/// The hands of one board are not independent, so a board is one observation.
std::vector<Estimate> TableCfr::values(const Execution& execution) const {
  constexpr std::int64_t fewest_boards = 100;
  constexpr std::int64_t most_boards = 50'000;
  const int seats = game_.rules.seats();
  std::vector<PerWorker<BySeat<double>>> gains(execution.thread_count());
  const auto play_board = [&](std::int64_t board, int worker) {
    BoardDealer dealer(rows_, seats, seed_, board);  // the first boards of the solve, whose buckets are at hand
    Rng rng(seed_, stream::table_values, board);
    gains[worker].value = {};
    for (int hand = 0; hand < deals_a_board; ++hand) {
      const TableDeal deal = dealer.deal(rng);
      const int ending = play_out(deal, rng);
      for (int seat = 0; seat < seats; ++seat) gains[worker].value[seat] += game_.endings.gain(ending, seat, deal);
    }
  };
  std::vector<Moments> moments(seats);
  const auto add_board = [&](std::int64_t /*board*/, int worker) {
    for (int seat = 0; seat < seats; ++seat) moments[seat].add(gains[worker].value[seat] / deals_a_board);
  };
  parallel_for(std::clamp(iterations / deals_a_board, fewest_boards, most_boards), execution, "values", play_board,
               add_board);

  std::vector<Estimate> estimates(seats);
  std::ranges::transform(moments, estimates.begin(), &Moments::estimate);
  return estimates;
}

}  // namespace alphapo::inline train
