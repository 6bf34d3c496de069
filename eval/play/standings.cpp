#include "alphapo/eval/standings.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/parallel.h"
#include "alphapo/base/detail/thinning.h"

namespace alphapo {
Standings::Standings(std::size_t players, int hands_a_deal, Pairing pairing)
    : hands_a_deal_(hands_a_deal), totals_(players), products_(pairing == paired ? players * players : 0) {
  if (players == 0 || hands_a_deal < 1) fail("standings need a player and a hand");
}

void Standings::add_deal(std::span<const double> chips) {
  const std::size_t players = totals_.size();
  assert(chips.size() == players);
  for (std::size_t player = 0; player < players; ++player) totals_[player].add(chips[player]);
  if (deals() == next_stretch_end_) end_stretch();
  if (products_.empty()) return;

  // Comparing any two players needs the sum of the products of their results, which would cost the square of their
  // number on each deal. But neighbours in the list mostly win the same. So we keep the products of the few steps
  // between neighbours that are not zero; the gap between two players is the sum of the steps between them.
  const auto step = [&](std::size_t player) { return chips[player] - chips[player - 1]; };
  moved_.clear();
  for (std::size_t player = 1; player < players; ++player) {
    if (step(player) != 0) moved_.push_back(player);
  }
  for (const std::size_t i : moved_) {
    for (const std::size_t j : moved_) products_[i * players + j] += step(i) * step(j);
  }
}

/// When there are too many stretches, neighbours are joined, so the memory stays the same however long the match.
void Standings::end_stretch() {
  std::vector<double>& totals = stretch_ends_.emplace_back();
  for (const Moments& total : totals_) totals.push_back(total.sum);
  if (stretch_ends_.size() == most_stretches) {
    keep_every_second(stretch_ends_);
    deals_a_stretch_ *= 2;
  }
  next_stretch_end_ += deals_a_stretch_;
}

std::vector<double> Standings::stretches(std::size_t player) const {
  std::vector<double> means;
  double before = 0;
  for (const std::vector<double>& totals : stretch_ends_) {
    means.push_back((totals[player] - before) / static_cast<double>(deals_a_stretch_ * hands_a_deal_));
    before = totals[player];
  }
  return means;
}

/// This is the method of batch means. What a bot has learned fades slowly, so the batches are few and long.
double Standings::interval_for_learning(std::span<const double> stretches) const {
  constexpr std::size_t least_batches = 8;
  const std::size_t stretches_a_batch = stretches.size() / least_batches;
  if (stretches_a_batch == 0) return 0;
  Moments batches;
  for (; stretches.size() >= stretches_a_batch; stretches = stretches.subspan(stretches_a_batch)) {
    const std::span<const double> batch = stretches.first(stretches_a_batch);
    batches.add(std::accumulate(batch.begin(), batch.end(), 0.0) / static_cast<double>(stretches_a_batch));
  }
  const double deals_in_batches = batches.count * static_cast<double>(stretches_a_batch * deals_a_stretch_);
  return batches.estimate().ci95 * std::sqrt(deals_in_batches / static_cast<double>(deals()));
}

Estimate Standings::chips_a_deal(std::size_t player) const {
  Estimate chips = totals_[player].estimate();
  if (learning_) chips.ci95 = std::max(chips.ci95, hands_a_deal_ * interval_for_learning(stretches(player)));
  return chips;
}

void Standings::add_up(const Cluster& cluster) {
  if (cluster.size == 1) return;
  stretch_ends_.clear();
  std::vector<double> sums;
  for (const Moments& total : totals_) sums.insert(sums.end(), {total.count, total.sum, total.sum_of_squares});
  add_up_doubles(cluster, sums);
  for (std::size_t i = 0; i < totals_.size(); ++i) totals_[i] = {sums[3 * i], sums[3 * i + 1], sums[3 * i + 2]};
  add_up_doubles(cluster, products_);
}

Moments Standings::a_hand(Moments sample) const {
  sample.sum /= hands_a_deal_;
  sample.sum_of_squares /= hands_a_deal_ * hands_a_deal_;
  return sample;
}

std::vector<Estimate> Standings::behind(std::size_t leader) const {
  if (products_.empty()) fail("only paired standings can compare players");
  const std::size_t players = totals_.size();
  // Going outward from the leader, each gap is its neighbour's and one more step s: (g + s)^2 = g^2 + 2 g s + s^2.
  const auto growth = [&](std::size_t step, std::size_t first_inner, std::size_t end_inner) {
    const double* const products = &products_[step * players];
    return products[step] + 2 * std::accumulate(products + first_inner, products + end_inner, 0.0);
  };
  std::vector<double> squares(players);
  for (std::size_t i = leader + 1; i < players; ++i) squares[i] = squares[i - 1] + growth(i, leader + 1, i);
  for (std::size_t i = leader; i > 0; --i) squares[i - 1] = squares[i] + growth(i, i + 1, leader + 1);

  std::vector<Estimate> gaps(players);
  for (std::size_t i = 0; i < players; ++i) {
    if (i == leader) continue;
    gaps[i] = a_hand({totals_[i].count, total(leader) - total(i), squares[i]}).estimate();
    if (!learning_) continue;
    std::vector<double> leads = stretches(leader);
    std::ranges::transform(leads, stretches(i), leads.begin(), std::minus());
    gaps[i].ci95 = std::max(gaps[i].ci95, interval_for_learning(leads));
  }
  return gaps;
}

}  // namespace alphapo
