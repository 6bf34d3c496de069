#include "alphapo/solver/detail/subgame_solver.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "alphapo/solver/walk/row_steps.h"
#include "alphapo/solver/walk/walk.h"

namespace alphapo::inline solver {
namespace {

/// What the largest reach is in an average: near the top of a half's range, which leaves the most room for small ones.
constexpr double largest_average = 32'768;

// The paper's parameters, after t iterations. Positive regrets keep t^alpha / (t^alpha + 1), and the average keeps
// (t / (t + 1))^gamma. The paper has a half for the negative regrets and 2 for gamma; these values measured better.
constexpr double regret_alpha = 1.5;
constexpr float negative_regret_kept = 0.25F;
constexpr double average_gamma = 4;

/// Late iterations change an average by less than a half can show, and rounding would drop every such change. So all
/// the averages are scaled a little up or down in each iteration, by up to this much. That leaves the strategy as it
/// is, and makes the roundings cancel. Without it, the exploitability stalls near 0.1% of the pot.
constexpr double dither_size = 0.004;

/// From -1 to 1. Steps of the golden ratio spread so evenly that the sum stays near 0.
double dither(double iteration) { return 2 * std::fmod(iteration * std::numbers::phi, 1.0) - 1; }

/// After this many iterations, and whenever their number has doubled, a solve in single precision is recentred.
constexpr int first_recentring = 256;

/// Shares out one hand's positive regret over its moves as its average strategy does. Its cells are `row_step` apart.
void recentre_hand(float* regrets, const float* averages, int moves) {
  const int end = moves * row_step;
  float regret = 0;
  float weight = 0;
  for (int cell = 0; cell < end; cell += row_step) {
    regret += std::max(regrets[cell], 0.0F);
    weight += averages[cell];
  }
  if (regret == 0 || weight == 0) return;
  for (int cell = 0; cell < end; cell += row_step) regrets[cell] = regret * (averages[cell] / weight);
}

}  // namespace

SubgameSolver::SubgameSolver(Subgame& game, int threads, Precision precision)
    : game_(game), walker_(game, threads), regrets_(game.cell_count(), precision), log_weights_(game.decision_count()) {
  game.make_room(precision);
  write_locks();
}

void SubgameSolver::write_locks() {
  for (int board = 0; board < game_.boards().size(); ++board) {
    for (const Subgame::Lock& lock : game_.locks_on(board)) {
      write_lock(game_, lock, regrets_);
      write_lock(game_, lock, game_.averages());
    }
  }
}

void SubgameSolver::resume() {
  constexpr float firmness = 30;  // from 10 to 80 did about as well
  iterations_ = 1;                // the first iteration would discount all regrets to nothing
  write_locks();
  for (int seat = 0; seat < seat_count; ++seat)
    walker_.update(Pass::recall, seat, game_.weights(1 - seat), {.regrets = &regrets_, .gain = firmness});
}

double SubgameSolver::bytes_needed(const Subgame& game, int threads, Precision precision) {
  constexpr double regrets_and_averages = 2;
  const double tables = regrets_and_averages * CellTable::bytes_needed(game.cell_count(), precision);
  const auto log_weights = static_cast<double>(game.decision_count() * sizeof(float));
  return tables + log_weights + SubgameWalker::bytes_needed(game, threads);
}

void SubgameSolver::recentre() {
  const std::span<float> regrets = regrets_.cells<float>();
  const std::span<const float> averages = game_.averages().cells<float>();
  std::array<std::vector<const MoveTree::Node*>, max_streets> decisions;  // by level
  for (int index = 0; index < game_.moves().size(); ++index) {
    const MoveTree::Node& node = game_.moves()[index];
    if (node.kind == MoveTree::Kind::decision) decisions[node.level].push_back(&node);
  }
  for (int board = 0; board < game_.boards().size(); ++board) {
    const DealtBoard& dealt = game_.boards()[board];
    for (const MoveTree::Node* const node : decisions[dealt.level]) {
      for (int place = 0; place < dealt.seats[node->seat].count; ++place) {
        const std::size_t first = game_.first_cell(board, *node) + Subgame::cell_of(place, 0, node->child_count);
        recentre_hand(&regrets[first], &averages[first], node->child_count);
      }
    }
  }
}

void SubgameSolver::iterate() {
  const bool has_doubled = iterations_ >= first_recentring && std::has_single_bit(static_cast<unsigned>(iterations_));
  if (has_doubled && regrets_.precision() == Precision::single) recentre();
  begin_iteration();
  for (int seat = 0; seat < seat_count; ++seat) improve(seat, game_.weights(1 - seat));
}

void SubgameSolver::begin_iteration() {
  const double done = iterations_++;
  const double power = std::pow(done, regret_alpha);
  positive_discount_ = static_cast<float>(power / (power + 1));

  // The first iteration has nothing to keep, but its logarithm must be finite.
  const double kept = std::pow(std::max(done, 0.01) / (done + 1), average_gamma);
  newest_share_ = 1 - kept;
  log_weight_ += dither_size * dither(done) - std::log(kept);
}

float SubgameSolver::discounted(float regret) const {
  return regret * (regret > 0 ? positive_discount_ : negative_regret_kept);
}

ByHand SubgameSolver::improve(int seat, const ByHand& reach) {
  const double largest_reach = std::ranges::max(game_.weights(1 - seat));
  return walker_.update(Pass::improve, seat, reach,
                        {.regrets = &regrets_,
                         .positive_discount = positive_discount_,
                         .negative_discount = negative_regret_kept,
                         .averages = &game_.averages(),
                         .gain = static_cast<float>(newest_share_ * largest_average / largest_reach),
                         .log_weight = static_cast<float>(log_weight_),
                         .log_weights = log_weights_.data()});
}

}  // namespace alphapo::inline solver
