#include "alphapo/eval/internal/sweep_tally.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace alphapo {

SweepTally::SweepTally(const std::vector<double>& risks, int games_a_deal)
    : games_a_deal_(games_a_deal), place_(risks.size()), chips_(risks.size()), paired_(risks.size()) {
  for (const double risk : risks) rows_.push_back({.risk = risk});
  std::vector<std::size_t> by_risk(risks.size());
  std::iota(by_risk.begin(), by_risk.end(), 0);
  std::ranges::sort(by_risk, {}, [&](std::size_t row) { return risks[row]; });
  for (std::size_t place = 0; place < by_risk.size(); ++place) place_[by_risk[place]] = place;
}

void SweepTally::add_deal(std::span<const SweepGame> games) {
  assert(games.size() == rows_.size() * games_a_deal_);
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    SweepRow& row = rows_[i];
    const std::array counts{&row.wins, &row.draws, &row.losses, &row.folds};  // by `Ending`
    std::int64_t chips = 0;
    for (const SweepGame& game : games.subspan(i * games_a_deal_, games_a_deal_)) {
      ++*counts[game.ending];
      chips += game.chips;
    }
    row.chips.add(static_cast<double>(chips));
    chips_[place_[i]] = chips;
  }
  paired_.add(chips_);
}

SweepResult SweepTally::result(const Cluster& cluster) && {
  paired_.add_up(cluster);
  for (SweepRow& row : rows_) {
    add_up(cluster, row.chips);
    for (std::int64_t* const count : {&row.wins, &row.draws, &row.losses, &row.folds}) cluster.add_up({count, 1});
  }
  const auto chips_of = [](const SweepRow& row) { return row.chips.sum; };
  const std::size_t best = std::ranges::max_element(rows_, {}, chips_of) - rows_.begin();
  const std::vector<Moments> gaps = paired_.behind(place_[best]);
  const double a_game = 1.0 / games_a_deal_;
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    rows_[i].behind_best = i == best ? Estimate() : gaps[place_[i]].estimate().scaled(a_game);
    rows_[i].chips.sum *= a_game;
    rows_[i].chips.sum_of_squares *= a_game * a_game;
  }
  return {std::move(rows_), best};
}

void add_up(const Cluster& cluster, Moments& sample) {
  if (cluster.size == 1) return;
  std::array sums{static_cast<std::int64_t>(sample.count), static_cast<std::int64_t>(sample.sum),
                  static_cast<std::int64_t>(sample.sum_of_squares)};
  cluster.add_up(sums);
  sample = {static_cast<double>(sums[0]), static_cast<double>(sums[1]), static_cast<double>(sums[2])};
}

}  // namespace alphapo
