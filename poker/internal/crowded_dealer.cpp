#include "alphapo/poker/internal/crowded_dealer.h"

#include <algorithm>

namespace alphapo {

CrowdedDealer::CrowdedDealer(std::vector<HoleList> players)
    : players_(std::move(players)), wanted_from_(players_.size() + 1), node_of_(players_.size()), nodes_{{{1, {}, 0}}} {
  for (std::size_t p = players_.size(); p-- > 0;) {
    wanted_from_[p] = wanted_from_[p + 1];
    for (const WeightedHole& hand : players_[p]) wanted_from_[p] |= hand.cards;
  }
  root_ = explore(0, {});
  node_of_.clear();
  if (budget_ < 0) nodes_.clear();
}

std::size_t CrowdedDealer::explore(std::size_t player, CardSet used) {
  if (player == players_.size() || budget_ < 0) return 0;  // node 0 ends every deal
  used = used & wanted_from_[player];
  if (const auto known = node_of_[player].find(used.bits()); known != node_of_[player].end()) return known->second;
  std::vector<Choice> choices;
  double total = 0;
  for (const WeightedHole& hand : players_[player]) {
    if (hand.cards.intersects(used)) continue;
    --budget_;
    const std::size_t next = explore(player + 1, used | hand.cards);
    if (!nodes_[next].empty())
      choices.push_back({total += hand.weight * nodes_[next].back().weight_so_far, hand.cards, next});
  }
  nodes_.push_back(std::move(choices));
  return node_of_[player][used.bits()] = nodes_.size() - 1;
}

double CrowdedDealer::deal(Rng& rng, std::span<CardSet> hands) const {
  if (nodes_.empty()) return deal_with_weight(rng, hands);
  for (std::size_t p = 0, node = root_; p < players_.size(); ++p) {
    const std::vector<Choice>& choices = nodes_[node];
    const Choice& choice =
        *std::ranges::lower_bound(choices, rng.uniform() * choices.back().weight_so_far, {}, &Choice::weight_so_far);
    hands[p] = choice.hand;
    node = choice.next;
  }
  return 1;
}

double CrowdedDealer::deal_with_weight(Rng& rng, std::span<CardSet> hands) const {
  CardSet used;
  double weight = 1;
  for (std::size_t p = 0; p < players_.size(); ++p) {
    double left = 0;
    for (const WeightedHole& hand : players_[p]) left += hand.cards.intersects(used) ? 0 : hand.weight;
    if (left == 0) return 0;
    weight *= left;
    double spot = rng.uniform() * left;
    for (const WeightedHole& hand : players_[p]) {
      if (hand.cards.intersects(used)) continue;
      hands[p] = hand.cards;
      spot -= hand.weight;
      if (spot < 0) break;
    }
    used |= hands[p];
  }
  return weight;
}

}  // namespace alphapo
