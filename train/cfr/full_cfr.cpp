#include <algorithm>

#include "alphapo/train/cfr/cfr.h"

namespace alphapo::inline train {
namespace {

/// The list that gets the next card: each hole in turn, then the board. Null when the deal is complete.
CardList* next_to_fill(Deal& deal, const Rules& rules) {
  for (CardList& hole : deal.holes) {
    if (hole.size() < rules.hole_cards) return &hole;
  }
  const int whole_board = rules.board_size(rules.street_count() - 1);
  return deal.board.size() < whole_board ? &deal.board : nullptr;
}

BucketedDeal look_up(const InformationSets& sets, const Deal& deal) {
  const std::array holes{deal.holes[0].set(), deal.holes[1].set()};
  BucketedDeal bucketed{.showdown = showdown_sign(deal)};
  for (int street = 0; street < sets.rules.street_count(); ++street) {
    const CardList board = deal.board.first(sets.rules.board_size(street));
    const std::vector<std::uint16_t> buckets = sets.abstraction->buckets(street, board, holes);
    for (int seat = 0; seat < seat_count; ++seat) bucketed.first_set[seat][street] = sets.first(street, buckets[seat]);
  }
  return bucketed;
}

/// Adds every way to complete `deal` from the cards `left`. All of them are equally likely.
void deal_all(const InformationSets& sets, Deal deal, CardSet left, std::vector<BucketedDeal>& deals) {
  CardList* const list = next_to_fill(deal, sets.rules);
  if (list == nullptr) {
    deals.push_back(look_up(sets, deal));
    return;
  }
  const CardList before = *list;
  for (const Card card : left) {
    *list = before;
    list->push_back(card);
    deal_all(sets, deal, left - card, deals);
  }
}

}  // namespace

FullCfr::FullCfr(CfrState& state) : state_(state), gains_(state.regrets.size()) {
  deal_all(state.sets, {}, state.sets.rules.deck(), deals_);
}

void FullCfr::iterate() {
  ++state_.iterations;
  for (int learner = 0; learner < seat_count; ++learner) {
    for (const BucketedDeal& deal : deals_) walk(deal, BettingTree::root, learner, 1, 1);
    // CFR+ keeps no regret below zero, so an action comes back as soon as it starts to pay.
    for (std::size_t i = 0; i < gains_.size(); ++i) {
      state_.regrets[i] = static_cast<float>(std::max(0.0, state_.regrets[i] + gains_[i]));
      gains_[i] = 0;
    }
  }
}

double FullCfr::walk(const BucketedDeal& deal, int index, int learner, double own_reach, double other_reach) {
  const BettingTree::Node& node = state_.sets.tree[index];
  if (node.finished()) return deal.payoff(node, learner);
  const std::int64_t entry = deal.first_entry(node);
  const float* const regrets = &state_.regrets[entry];
  const PerAction<double> mix = in_proportion<double>({regrets[0], regrets[1], regrets[2]}, node);
  const bool learner_acts = node.seat == learner;

  PerAction<double> values{};
  double value = 0;
  for (const Action action : all_actions) {
    if (!node.allows(action)) continue;
    const int a = index_of(action);
    const double next_own_reach = learner_acts ? own_reach * mix[a] : own_reach;
    const double next_other_reach = learner_acts ? other_reach : other_reach * mix[a];
    values[a] = walk(deal, node.child(action), learner, next_own_reach, next_other_reach);
    value += mix[a] * values[a];
  }
  if (!learner_acts) return value;

  // A regret counts as often as the other player comes here, and a chance as often as the learner does.
  const auto iteration = static_cast<double>(state_.iterations);
  for (const Action action : all_actions) {
    if (!node.allows(action)) continue;
    const int a = index_of(action);
    gains_[entry + a] += other_reach * (values[a] - value);
    state_.sums[entry + a] += iteration * iteration * own_reach * mix[a];
  }
  return value;
}

double FullCfr::average_value(const BucketedDeal& deal, int index) const {
  const BettingTree::Node& node = state_.sets.tree[index];
  if (node.finished()) return deal.payoff(node, 0);
  const double* const sums = &state_.sums[deal.first_entry(node)];
  const PerAction<double> mix = in_proportion<double>({sums[0], sums[1], sums[2]}, node);
  double value = 0;
  for (const Action action : all_actions) {
    const double chance = mix[index_of(action)];
    if (chance > 0) value += chance * average_value(deal, node.child(action));
  }
  return value;
}

double FullCfr::value() const {
  double total = 0;
  for (const BucketedDeal& deal : deals_) total += average_value(deal, BettingTree::root);
  const bool seat_0_opens = state_.sets.tree[BettingTree::root].seat == 0;
  return (seat_0_opens ? total : -total) / static_cast<double>(deals_.size());
}

}  // namespace alphapo::inline train
