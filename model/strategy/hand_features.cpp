#include "alphapo/model/detail/hand_features.h"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "alphapo/model/detail/centroids.h"
#include "alphapo/model/strategy/runout_scores.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/detail/showdown.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline model {
namespace {

constexpr int bins = HandFeatures::dimensions(3);
constexpr int best_score = 2 * choose(45, 2);  // two for each hand beaten, and one for a tie

/// The bins are narrower at the top, where the big pots are played.
constexpr auto bin_of_score = [] {
  std::array<std::uint8_t, best_score + 1> table{};
  for (int score = 0; score <= best_score; ++score) {
    const double equity = score / (best_score + 1.0);
    table[score] = static_cast<std::uint8_t>(bins * (0.6 * equity + 0.4 * equity * equity * equity * equity));
  }
  return table;
}();

using ByGroup = std::int16_t __attribute__((vector_size(2 * HandFeatures::opponent_groups)));

Showdown& showdown_of_this_thread() {
  thread_local Showdown showdown;
  return showdown;
}

int runout_count(CardSet board) { return choose(card_count - board.size() - 2, 5 - board.size()); }

std::uint16_t scaled_share(int count, int runouts) {
  return static_cast<std::uint16_t>(count * Centroids::scale / runouts);
}

std::uint16_t scaled_equity(int score, int opponents) {
  const float equity = static_cast<float>(score * Centroids::scale) / static_cast<float>(std::max(1, 2 * opponents));
  return static_cast<std::uint16_t>(equity);
}

/// Turns one hand's count of runouts in each bin into the share of them in that bin or below.
template <typename ShareOf>
void make_cumulative(std::span<std::uint16_t, bins> row, const ShareOf& share_of) {
  int so_far = 0;
  for (std::uint16_t& entry : row) {
    so_far += entry;
    entry = share_of(so_far);
  }
}

/// Adds 1 to a bin of each hand that a ranked board allows: the bin of its score against all the other hands.
void count_scores(const Showdown& showdown, std::span<std::uint16_t> rows) {
  static constexpr auto every_hand = [] {
    std::array<int, hole_count> weights{};
    weights.fill(1);
    return weights;
  }();
  std::array<int, hole_count> beaten;
  const auto on_weaker = [&](int place, int weaker) { beaten[place] = weaker; };
  const auto on_not_stronger = [&](int place, int beaten_or_tied) {
    const int score = beaten[place] + beaten_or_tied;
    const int hole = showdown.candidate(place);
    ++rows[hole * bins + bin_of_score[score]];
  };
  CardSums<int> sums;
  showdown.sweep(every_hand.data(), sums, on_weaker, on_not_stronger);
}

std::vector<std::uint16_t> distribution_of(CardSet hole, CardSet board) {
  std::array<std::uint16_t, bins> row{};
  for (const RunoutScore& found : runout_scores(hole, board)) row[bin_of_score[found.score]] += found.runouts;
  const int runouts = runout_count(board);
  assert(std::accumulate(row.begin(), row.end(), 0) == runouts);
  make_cumulative(row, [&](int count) { return scaled_share(count, runouts); });
  return {row.begin(), row.end()};
}

std::vector<std::uint16_t> group_equities_of(CardSet hole, CardSet board, std::span<const std::uint8_t> group_of) {
  std::array<CardSet, hole_count> hands;
  std::array<HandValue, hole_count> values;
  for (int other = 0; other < hole_count; ++other) hands[other] = all_holes[other].cards() | board;
  evaluate(hands, values);

  const HandValue own = evaluate(hole | board);
  std::array<int, HandFeatures::opponent_groups> scores{}, opponents{};
  for (int other = 0; other < hole_count; ++other) {
    if (all_holes[other].cards().intersects(hole | board)) continue;
    const int group = group_of[starting_hand_of(all_holes[other])];
    scores[group] += showdown_points(own, values[other]);
    ++opponents[group];
  }
  std::vector<std::uint16_t> features(scores.size());
  std::ranges::transform(scores, opponents, features.begin(), scaled_equity);
  return features;
}

}  // namespace

std::vector<std::uint16_t> HandFeatures::of_one_hand(CardSet hole, CardSet board,
                                                     std::span<const std::uint8_t> group_of) {
  assert(hole.size() == 2 && !hole.intersects(board));
  return board.size() == 5 ? group_equities_of(hole, board, group_of) : distribution_of(hole, board);
}

HandFeatures::HandFeatures(CardSet board, std::span<const std::uint8_t> group_of)
    : dimensions_(dimensions(board.size())), values_(static_cast<std::size_t>(hole_count) * dimensions_) {
  if (board.size() == 5) {
    measure_against_groups(board, group_of);
  } else {
    measure_distributions(board);
  }
}

void HandFeatures::measure_distributions(CardSet board) {
  Showdown& showdown = showdown_of_this_thread();
  for_each_combination(CardSet::full_deck() - board, 5 - board.size(), [&](CardSet runout) {
    showdown.rank(board | runout);
    count_scores(showdown, values_);
  });

  // A table spares a division for each bin of each hand.
  const int runouts = runout_count(board);
  std::vector<std::uint16_t> shares(runouts + 1);
  for (int count = 0; count <= runouts; ++count) shares[count] = scaled_share(count, runouts);
  for (std::size_t first = 0; first < values_.size(); first += bins) {
    const std::span<std::uint16_t, bins> row = std::span(values_).subspan(first).first<bins>();
    make_cumulative(row, [&](int count) { return shares[count]; });
  }
}

/// One sweep serves all the groups: a hand's weight is a vector, with a 1 for the group that it is a member of.
void HandFeatures::measure_against_groups(CardSet board, std::span<const std::uint8_t> group_of) {
  Showdown& showdown = showdown_of_this_thread();
  showdown.rank(board);
  std::vector<ByGroup> member(showdown.size());
  for (int place = 0; place < showdown.size(); ++place) {
    const int group = group_of[starting_hand_of(all_holes[showdown.candidate(place)])];
    member[place][group] = 1;
  }

  std::vector<ByGroup> scores(showdown.size());
  const auto on_weaker = [&](int place, ByGroup weaker) { scores[place] = weaker; };
  const auto on_not_stronger = [&](int place, ByGroup not_stronger) { scores[place] += not_stronger; };
  CardSums<ByGroup> sums;
  showdown.sweep(member.data(), sums, on_weaker, on_not_stronger);

  for (int place = 0; place < showdown.size(); ++place) {
    const ByGroup opponents = sums.apart_from(showdown.slots(place), member[place]);
    const int first = showdown.candidate(place) * opponent_groups;
    for (int group = 0; group < opponent_groups; ++group)
      values_[first + group] = scaled_equity(scores[place][group], opponents[group]);
  }
}

}  // namespace alphapo::inline model
