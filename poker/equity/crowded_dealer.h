#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "alphapo/base/random.h"
#include "alphapo/poker/equity/equity_methods.h"
#include "alphapo/poker/equity/in_turn_dealer.h"

namespace alphapo::inline poker {

/// Deals from ranges that overlap so much that independent draws would almost always clash.
///
/// Such ranges use few cards, so it first tries to weigh every set of cards that the earlier players can leave, which
/// gives exact draws. If there are too many, it leaves the work to `InTurnDealer`.
class CrowdedDealer {
 public:
  explicit CrowdedDealer(std::vector<HoleList> players);

  /// Fills one hand for each player, and returns the deal's weight: 0 if it ran into a dead end.
  double deal(Rng& rng, std::span<CardSet> hands) const;

 private:
  struct Choice {
    double weight_so_far;  // of this hand and the ones before it, each with all the deals that can follow
    CardSet hand;
    std::size_t next;
  };

  /// The node at which `player` chooses, when `used` are gone.
  std::size_t explore(std::size_t player, CardSet used);

  std::vector<HoleList> players_;
  std::vector<CardSet> wanted_from_;  // the cards that this player or a later one may hold
  std::vector<std::unordered_map<std::uint64_t, std::size_t>> node_of_;
  std::vector<std::vector<Choice>> nodes_;
  std::int64_t budget_ = 2'000'000;  // choices; negative once exceeded
  std::size_t root_ = 0;
  std::optional<InTurnDealer> in_turn_;  // takes over when the budget is exceeded
};

}  // namespace alphapo::inline poker
