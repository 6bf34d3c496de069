#include <algorithm>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/internal/equity_methods.h"

namespace alphapo {
namespace {

/// For each card, the cards that share a hand with it.
using Partners = std::array<CardSet, card_count>;

/// No more hands than this fit together: each needs two cards, and one card of any set that touches all the hands.
int most_hands(Partners partners) {
  const auto cards_in_use =
      static_cast<int>(std::ranges::count_if(partners, [](CardSet others) { return !others.empty(); }));
  int cover = 0;
  for (; cover < max_players; ++cover) {
    const auto busiest = std::ranges::max_element(partners, {}, &CardSet::size);
    if (busiest->empty()) break;
    const Card card = Card::from_index(static_cast<int>(busiest - partners.begin()));
    for (const Card other : *busiest) partners[other.index()] = partners[other.index()] - card;
    *busiest = {};
  }
  return std::min(cover, cards_in_use / 2);
}

void require_enough_cards_for_every_group(const EquityProblem& problem) {
  std::vector<Partners> groups(std::size_t{1} << problem.player_count());
  for (int p = 0; p < problem.player_count(); ++p) {
    for (const WeightedHole& hand : problem.players[p]) {
      for (const Card card : hand.cards) groups[1U << p][card.index()] |= hand.cards - card;
    }
  }
  for (unsigned group = 3; group < groups.size(); ++group) {
    const unsigned rest = group & (group - 1);
    for (int card = 0; card < card_count; ++card) groups[group][card] = groups[rest][card] | groups[group ^ rest][card];
    if (most_hands(groups[group]) >= std::popcount(group)) continue;
    std::vector<std::string> names;
    for (int p = 0; p < problem.player_count(); ++p) {
      if ((group >> p & 1) != 0) names.push_back(std::to_string(p + 1));
    }
    fail("the ranges of players {} block each other: too few cards are left to deal them all a hand",
         join(names, ", "));
  }
}

/// A depth-first search for one deal, which gives up when `steps` run out.
bool find_deal(std::span<const HoleList> players, CardSet used, std::int64_t& steps) {
  if (players.empty()) return true;
  const auto fits = [&](const WeightedHole& hand) { return --steps > 0 && !hand.cards.intersects(used); };
  if (!std::ranges::all_of(players, [&](const HoleList& hands) { return std::ranges::any_of(hands, fits); }))
    return false;
  return std::ranges::any_of(players[0], [&](const WeightedHole& hand) {
    return fits(hand) && find_deal(players.subspan(1), used | hand.cards, steps);
  });
}

}  // namespace

void require_dealable(const EquityProblem& problem) {
  require_enough_cards_for_every_group(problem);
  std::vector<HoleList> narrowest_first = problem.players;
  std::ranges::sort(narrowest_first, {}, &HoleList::size);
  std::int64_t steps = 100'000'000;
  if (find_deal(narrowest_first, {}, steps)) return;
  fail("the ranges block each other: {} way to deal every player a hand",
       steps > 0 ? "there is no" : "a long search found no");
}

}  // namespace alphapo
