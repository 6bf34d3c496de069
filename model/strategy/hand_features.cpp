#include "alphapo/model/detail/hand_features.h"

#include <algorithm>
#include <cassert>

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

std::vector<std::uint16_t> distribution_of(CardSet hole, CardSet board) {
  std::array<int, bins> counts{};
  for (const RunoutScore& found : runout_scores(hole, board)) counts[bin_of_score[found.score]] += found.runouts;
  std::vector<std::uint16_t> features(bins);
  int so_far = 0;
  for (int bin = 0; bin < bins; ++bin) {
    so_far += counts[bin];
    features[bin] = scaled_share(so_far, runout_count(board));
  }
  assert(so_far == runout_count(board));
  return features;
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
  board.size() == 5 ? measure_against_groups(board, group_of) : measure_distributions(board);
}

void HandFeatures::measure_distributions(CardSet board) {
  Showdown& showdown = showdown_of_this_thread();
  const std::vector<int> ones(hole_count, 1);
  std::vector<int> beaten(hole_count);
  for_each_combination(CardSet::full_deck() - board, 5 - board.size(), [&](CardSet runout) {
    showdown.rank(board | runout);
    CardSums<int> sums;
    showdown.sweep(
        ones.data(), sums, [&](int place, int weaker) { beaten[place] = weaker; },
        [&](int place, int not_stronger) {
          ++values_[showdown.candidate(place) * bins + bin_of_score[beaten[place] + not_stronger]];
        });
  });
  const int runouts = runout_count(board);
  std::vector<std::uint16_t> share(runouts + 1);
  for (int count = 0; count <= runouts; ++count) share[count] = scaled_share(count, runouts);
  for (int hole = 0; hole < hole_count; ++hole) {
    for (int bin = 0, so_far = 0; bin < bins; ++bin)
      values_[hole * bins + bin] = share[so_far += values_[hole * bins + bin]];
  }
}

void HandFeatures::measure_against_groups(CardSet board, std::span<const std::uint8_t> group_of) {
  Showdown& showdown = showdown_of_this_thread();
  showdown.rank(board);
  std::vector<ByGroup> member(showdown.size()), scores(showdown.size());
  for (int place = 0; place < showdown.size(); ++place)
    member[place][group_of[starting_hand_of(all_holes[showdown.candidate(place)])]] = 1;
  CardSums<ByGroup> sums;
  showdown.sweep(
      member.data(), sums, [&](int place, ByGroup weaker) { scores[place] = weaker; },
      [&](int place, ByGroup not_stronger) { scores[place] += not_stronger; });
  for (int place = 0; place < showdown.size(); ++place) {
    const ByGroup opponents = sums.apart_from(showdown.slots(place), member[place]);
    for (int group = 0; group < opponent_groups; ++group) {
      values_[showdown.candidate(place) * opponent_groups + group] =
          scaled_equity(scores[place][group], opponents[group]);
    }
  }
}

}  // namespace alphapo::inline model
