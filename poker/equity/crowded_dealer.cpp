#include "alphapo/poker/equity/crowded_dealer.h"

#include <algorithm>

namespace alphapo::inline poker {

CrowdedDealer::CrowdedDealer(std::vector<HoleList> players)
    : players_(std::move(players)), wanted_from_(players_.size() + 1), node_of_(players_.size()), nodes_{{{1, {}, 0}}} {
  for (std::size_t p = players_.size(); p-- > 0;) {
    wanted_from_[p] = wanted_from_[p + 1];
    for (const WeightedHole& hand : players_[p]) wanted_from_[p] |= hand.cards;
  }
  root_ = explore(0, {});
  node_of_.clear();
  if (budget_ >= 0) return;
  nodes_.clear();
  in_turn_.emplace(players_);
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
  if (in_turn_) return in_turn_->deal(rng, hands);
  for (std::size_t p = 0, node = root_; p < players_.size(); ++p) {
    const std::vector<Choice>& choices = nodes_[node];
    const Choice& choice =
        *std::ranges::lower_bound(choices, rng.uniform() * choices.back().weight_so_far, {}, &Choice::weight_so_far);
    hands[p] = choice.hand;
    node = choice.next;
  }
  return 1;
}

}  // namespace alphapo::inline poker
