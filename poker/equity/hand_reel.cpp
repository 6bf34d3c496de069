#include "alphapo/poker/equity/hand_reel.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace alphapo::inline poker {
namespace {

/// A window is a small part of this, so that one shuffle is as good as another.
constexpr double least_reel_length = 8192;
/// If the weights differ, a deal of the mean weight has at least this many rows, which keeps its correction near 1.
constexpr double least_rows_of_mean_deal = 4;

/// Two reels become one if that lists no more than this, which stays in the processor's cache.
constexpr std::size_t most_joint_deals = 1 << 14;

/// The ways to deal some players a hand each.
struct JointDeals {
  std::size_t size() const { return cards.size(); }

  std::vector<int> players;
  std::vector<CardSet> cards;
  std::vector<std::vector<CardSet>> hands;  // by player, then by deal
  std::vector<double> weights;
};

JointDeals deals_of_one(const HoleList& hands, int player) {
  JointDeals deals{.players = {player}};
  for (const WeightedHole& hand : hands) {
    deals.cards.push_back(hand.cards);
    deals.weights.push_back(hand.weight);
  }
  deals.hands = {deals.cards};
  return deals;
}

template <typename T>
std::vector<T> rows_of(const std::vector<T>& column, std::span<const std::uint32_t> rows) {
  std::vector<T> picked(rows.size());
  std::ranges::transform(rows, picked.begin(), [&](std::uint32_t row) { return column[row]; });
  return picked;
}

JointDeals deals_of_both(const JointDeals& a, const JointDeals& b) {
  JointDeals both{.players = a.players};
  both.players.insert(both.players.end(), b.players.begin(), b.players.end());
  std::vector<std::uint32_t> from_a;
  std::vector<std::uint32_t> from_b;
  for (std::uint32_t i = 0; i < a.size(); ++i) {
    for (std::uint32_t j = 0; j < b.size(); ++j) {
      if (a.cards[i].intersects(b.cards[j])) continue;
      from_a.push_back(i);
      from_b.push_back(j);
      both.cards.push_back(a.cards[i] | b.cards[j]);
      both.weights.push_back(a.weights[i] * b.weights[j]);
    }
  }
  for (const std::vector<CardSet>& column : a.hands) both.hands.push_back(rows_of(column, from_a));
  for (const std::vector<CardSet>& column : b.hands) both.hands.push_back(rows_of(column, from_b));
  return both;
}

HandReel wind_reel(const JointDeals& deals, Rng& rng) {
  assert(deals.size() > 0);
  const auto count = static_cast<double>(deals.size());
  const double mean_weight = std::accumulate(deals.weights.begin(), deals.weights.end(), 0.0) / count;
  const bool is_even = std::ranges::min(deals.weights) == std::ranges::max(deals.weights);
  const double rows_of_mean_deal =
      std::max(std::ceil(least_reel_length / count), is_even ? 1 : least_rows_of_mean_deal);

  std::vector<std::uint32_t> rows;
  std::vector<double> corrections;
  for (std::uint32_t deal = 0; deal < deals.size(); ++deal) {
    const double due = rows_of_mean_deal * (is_even ? 1 : deals.weights[deal] / mean_weight);
    const double given = std::max(1.0, std::round(due));
    rows.insert(rows.end(), static_cast<std::size_t>(given), deal);
    corrections.push_back(due / given);
  }
  rng.shuffle(rows);

  HandReel reel{.length = rows.size(), .players = deals.players};
  rows.resize(reel.length + HandReel::window);
  std::copy_n(rows.begin(), HandReel::window, rows.end() - HandReel::window);
  reel.cards = rows_of(deals.cards, rows);
  for (const std::vector<CardSet>& column : deals.hands) reel.hands.push_back(rows_of(column, rows));
  if (!is_even) reel.corrections = rows_of(corrections, rows);
  return reel;
}

}  // namespace

std::vector<HandReel> HandReel::for_players(std::span<const HoleList> players, Rng& rng) {
  std::vector<JointDeals> groups;
  for (int player = 0; player < std::ssize(players); ++player) groups.push_back(deals_of_one(players[player], player));
  // Players on one reel never clash, so the fewer the reels, the more attempts fit. Join the two smallest each time.
  while (groups.size() > 1) {
    std::ranges::stable_sort(groups, {}, &JointDeals::size);
    if (groups[0].size() * groups[1].size() > most_joint_deals) break;
    groups[1] = deals_of_both(groups[0], groups[1]);
    groups.erase(groups.begin());
  }
  std::vector<HandReel> reels;
  for (const JointDeals& group : groups) reels.push_back(wind_reel(group, rng));
  return reels;
}

}  // namespace alphapo::inline poker
