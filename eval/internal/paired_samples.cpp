#include "alphapo/eval/internal/paired_samples.h"

#include <cassert>

namespace alphapo {

void PairedSamples::add(std::span<const std::int64_t> chips) {
  assert(chips.size() == players_);
  const auto step = [&](std::size_t i) { return chips[i] - chips[i - 1]; };
  ++deals_;
  moved_.clear();
  for (std::size_t i = 1; i < players_; ++i) {
    if (step(i) != 0) moved_.push_back(i);
  }
  for (const std::size_t i : moved_) {
    steps_[i] += step(i);
    for (const std::size_t j : moved_) products_[i * players_ + j] += step(i) * step(j);
  }
}

void PairedSamples::add_up(const Cluster& cluster) {
  cluster.add_up({&deals_, 1});
  cluster.add_up(steps_);
  cluster.add_up(products_);
}

std::vector<Moments> PairedSamples::behind(std::size_t leader) const {
  std::vector<Moments> gaps(players_, {.count = static_cast<double>(deals_)});
  // Going outward from the leader, each gap is its neighbour's and one more step s: (g + s)^2 = g^2 + 2 g s + s^2.
  const auto widen = [&](Moments gap, std::size_t step, std::size_t first_inner, std::size_t end_inner, int sign) {
    const std::int64_t* const products = &products_[step * players_];
    gap.sum += static_cast<double>(sign * steps_[step]);
    gap.sum_of_squares += static_cast<double>(products[step]);
    for (std::size_t inner = first_inner; inner < end_inner; ++inner)
      gap.sum_of_squares += 2 * static_cast<double>(products[inner]);
    return gap;
  };
  for (std::size_t i = leader + 1; i < players_; ++i) gaps[i] = widen(gaps[i - 1], i, leader + 1, i, -1);
  for (std::size_t i = leader; i > 0; --i) gaps[i - 1] = widen(gaps[i], i, i + 1, leader + 1, 1);
  return gaps;
}

}  // namespace alphapo
