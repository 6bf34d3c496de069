#include "alphapo/bot/sized/sized_play.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace alphapo::inline bot {
namespace {

constexpr double long_odds = 1.0 / 9;  // as a price: eight to one
constexpr double rarely_tied = 0.95;   // as the percentile of a hand that is unbeaten

/// Only the chips that the seat can win count.
double price_in(const Betting& betting) {
  const int call = betting.to_call();
  const int paid = betting.committed(betting.to_act()) + call;
  int pot = call;
  for (int seat = 0; seat < betting.seats(); ++seat) pot += std::min(betting.committed(seat), paid);
  return static_cast<double>(call) / pot;
}

}  // namespace

HandKind::HandKind(int its_bucket, const Standing& standing)
    : bucket(its_bucket), grade(std::min(static_cast<int>(grades * standing.percentile()), grades - 1)) {
  constexpr double half_a_hand = 0.5 / hole_count;
  is_unbeaten = standing.beats + standing.ties > 1 - half_a_hand;
}

SizedPlay::SizedPlay(const SizedTables& tables, const Betting& betting)
    : tables_(tables),
      betting_(betting),
      lines_(tables.translator.lines_of(betting)),
      faces_bet_(betting.is_legal(Action::fold)),
      is_last_street_(betting.street() + 1 == max_streets),
      call_ends_hand_(is_last_street_ && betting.after(Action::call).finished()),
      price_(price_in(betting)) {}

template <typename Visit>
void SizedPlay::for_each_choice(int bucket, const Visit& visit) const {
  for (const TreeLine& line : lines_) {
    const std::span<const std::uint8_t> weights = tables_.weights_at(line.node, bucket);
    const int total = std::accumulate(weights.begin(), weights.end(), 0);
    for (int place = 0; place < std::ssize(weights); ++place) {
      if (weights[place] > 0) visit(tables_.tree[line.node].child(place), line.weight * weights[place] / total);
    }
  }
}

/// For a bet that the tree has no answer to. A bettor holds better than a random hand, so the price counts twice.
bool SizedPlay::is_worth_a_call(const HandKind& hand) const {
  if (price_ <= long_odds && !is_last_street_) return true;  // nearly any hand can still improve that often
  return hand.grade > 0 && hand.at_best() >= 2 * price_;
}

ActionMix SizedPlay::from_tree(const HandKind& hand) const {
  ActionMix mix;
  double unanswered = 1;
  for_each_choice(hand.bucket, [&](int child, double chance) {
    const MoveTree::Node& node = tables_.tree[child];
    const Action action = node.move.action;
    const bool tree_has_bet = tables_.tree[tables_.tree[node.parent].child(0)].move.action == Action::fold;
    if (action == Action::raise && betting_.is_legal(Action::raise)) {
      mix.raise += chance;
    } else if (faces_bet_ && !tree_has_bet) {
      return;
    } else {
      (action == Action::fold && faces_bet_ ? mix.fold : mix.call) += chance;
    }
    unanswered -= chance;
  });
  constexpr double rounding = 1e-9;
  if (unanswered > rounding) (faces_bet_ && !is_worth_a_call(hand) ? mix.fold : mix.call) += unanswered;
  return mix;
}

ActionMix SizedPlay::mix(const HandKind& hand) const {
  ActionMix mix = from_tree(hand);
  const bool is_cheap = price_ <= long_odds && betting_.players_in() == seat_count && is_worth_a_call(hand);
  // Such a call would lose even to a player who bets every hand.
  const bool is_hopeless = faces_bet_ && is_last_street_ && (hand.grade == 0 || hand.at_best() < price_);
  const bool is_rarely_tied = hand.at_worst() > rarely_tied;

  if (hand.is_unbeaten || is_cheap) {
    mix.call += std::exchange(mix.fold, 0);
  } else if (is_hopeless) {
    mix.fold += std::exchange(mix.call, 0);
  }
  if (hand.is_unbeaten && is_rarely_tied && call_ends_hand_ && betting_.is_legal(Action::raise)) return {.raise = 1};
  return mix;
}

RaiseSizes SizedPlay::sizes(const HandKind& hand) const {
  RaiseSizes sizes;
  double total = 0;
  for_each_choice(hand.bucket, [&](int child, double chance) {
    if (tables_.tree[child].move.action != Action::raise) return;
    const int to = tables_.translator.total_for(child, betting_);
    auto place = std::ranges::lower_bound(sizes, to, {}, &RaiseSize::to);
    if (place == sizes.end() || place->to != to) place = sizes.insert(place, {to, 0});
    place->share += chance;
    total += chance;
  });
  for (RaiseSize& size : sizes) size.share /= total;
  return sizes.empty() ? RaiseSizes{{betting_.raise_to_share_of_pot(1)}} : sizes;
}

}  // namespace alphapo::inline bot
