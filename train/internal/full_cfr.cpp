#include <algorithm>

#include "alphapo/train/internal/cfr.h"

namespace alphapo {
namespace {

void deal_all(const InformationSets& sets, const Deal& deal, CardSet left, std::vector<BucketedDeal>& deals) {
  const Rules& rules = sets.rules;
  if (deal.holes[1].size() < rules.hole_cards || deal.board.size() < rules.board_size(rules.street_count() - 1)) {
    for (const Card card : left) {
      Deal next = deal;
      (deal.holes[0].size() < rules.hole_cards   ? next.holes[0]
       : deal.holes[1].size() < rules.hole_cards ? next.holes[1]
                                                 : next.board)
          .push_back(card);
      deal_all(sets, next, left - card, deals);
    }
    return;
  }
  const std::array holes{deal.holes[0].set(), deal.holes[1].set()};
  BucketedDeal& bucketed = deals.emplace_back(BucketedDeal{.showdown = showdown_sign(deal)});
  for (int street = 0; street < rules.street_count(); ++street) {
    const std::vector<std::uint16_t> buckets =
        sets.abstraction->buckets(street, deal.board.first(rules.board_size(street)), holes);
    for (int seat = 0; seat < seat_count; ++seat) bucketed.first_set[seat][street] = sets.first(street, buckets[seat]);
  }
}

}  // namespace

FullCfr::FullCfr(CfrState& state) : state_(state), gains_(state.regrets.size()) {
  deal_all(state.sets, {}, state.sets.rules.deck(), deals_);
}

void FullCfr::iterate() {
  ++state_.iterations;
  for (int learner = 0; learner < seat_count; ++learner) {
    for (const BucketedDeal& deal : deals_) walk(deal, 0, learner, 1, 1);
    for (std::size_t i = 0; i < gains_.size(); ++i) {
      state_.regrets[i] = static_cast<float>(std::max(0.0, state_.regrets[i] + std::exchange(gains_[i], 0)));
    }
  }
}

double FullCfr::walk(const BucketedDeal& deal, int index, int learner, double own_reach, double other_reach) {
  const BettingTree::Node& node = state_.sets.tree[index];
  if (node.decision < 0) return (learner == 0 ? 1 : -1) * deal.payoff(node);
  const std::int64_t at = 3 * (deal.first_set[node.seat][node.street] + node.decision);
  const std::array<double, 3> mix =
      in_proportion<double>({state_.regrets[at], state_.regrets[at + 1], state_.regrets[at + 2]}, node);
  const bool own = node.seat == learner;
  std::array<double, 3> values{};
  double value = 0;
  for (int a = 0; a < 3; ++a) {
    if (node.children[a] < 0) continue;
    values[a] = walk(deal, node.children[a], learner, own ? own_reach * mix[a] : own_reach,
                     own ? other_reach : other_reach * mix[a]);
    value += mix[a] * values[a];
  }
  const auto age = static_cast<double>(state_.iterations);
  for (int a = 0; own && a < 3; ++a) {
    if (node.children[a] >= 0) gains_[at + a] += other_reach * (values[a] - value);
    state_.sums[at + a] += age * age * own_reach * mix[a];
  }
  return value;
}

double FullCfr::average_value(const BucketedDeal& deal, int index) const {
  const BettingTree::Node& node = state_.sets.tree[index];
  if (node.decision < 0) return deal.payoff(node);
  const double* const sums = &state_.sums[3 * (deal.first_set[node.seat][node.street] + node.decision)];
  const std::array<double, 3> mix = in_proportion<double>({sums[0], sums[1], sums[2]}, node);
  double value = 0;
  for (int a = 0; a < 3; ++a) value += mix[a] > 0 ? mix[a] * average_value(deal, node.children[a]) : 0;
  return value;
}

double FullCfr::value() const {
  double total = 0;
  for (const BucketedDeal& deal : deals_) total += average_value(deal, 0);
  return (state_.sets.tree[0].seat == 0 ? total : -total) / static_cast<double>(deals_.size());
}

}  // namespace alphapo
