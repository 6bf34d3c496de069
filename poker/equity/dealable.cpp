#include <algorithm>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/equity/equity_methods.h"

namespace alphapo::inline poker {
namespace {

/// For each card, the cards that share a hand with it.
using Partners = std::array<CardSet, card_count>;

/// How many hands the search for a deal may try before it gives up, at first and at last.
constexpr std::int64_t short_search = 10'000;
constexpr std::int64_t long_search = 100'000'000;

/// The size of a set of cards that touches every hand, or `max_players` if that is less. It is found by taking the
/// card in the most hands again and again, so it may not be the smallest such set.
int cover_size(Partners partners) {
  for (int taken = 0; taken < max_players; ++taken) {
    const auto busiest = std::ranges::max_element(partners, {}, &CardSet::size);
    if (busiest->empty()) return taken;
    const Card card = Card::from_index(static_cast<int>(busiest - partners.begin()));
    for (const Card other : *busiest) partners[other.index()] = partners[other.index()] - card;
    *busiest = {};
  }
  return max_players;
}

/// No more hands than this fit together: each needs two cards, and one card of any set that touches all the hands.
int most_hands(const Partners& partners) {
  const auto in_use = [](CardSet others) { return !others.empty(); };
  const auto cards_in_use = static_cast<int>(std::ranges::count_if(partners, in_use));
  return std::min(cover_size(partners), cards_in_use / 2);
}

/// The numbers of the players in a mask, counting from 1.
std::string names_of(unsigned group) {
  std::vector<std::string> names;
  for (int player = 0; player < max_players; ++player) {
    if (((group >> player) & 1) != 0) names.push_back(std::to_string(player + 1));
  }
  return join(names, ", ");
}

/// A quick test that catches the usual clashes, such as three players who all need two aces, and names the players.
void require_enough_cards_for_every_group(const EquityProblem& problem) {
  // For each mask of players, the hands of all their ranges together.
  std::vector<Partners> groups(std::size_t{1} << problem.player_count());
  for (int player = 0; player < problem.player_count(); ++player) {
    Partners& alone = groups[1U << player];
    for (const WeightedHole& hand : problem.players[player]) {
      for (const Card card : hand.cards) alone[card.index()] |= hand.cards - card;
    }
  }
  constexpr unsigned first_two_players = 0b11;
  for (unsigned group = first_two_players; group < groups.size(); ++group) {
    // A group is its first player and the rest, both of which are known by now.
    const unsigned rest = group & (group - 1);
    const unsigned first = group ^ rest;
    for (int card = 0; card < card_count; ++card) groups[group][card] = groups[rest][card] | groups[first][card];
    if (most_hands(groups[group]) < std::popcount(group)) {
      fail("the ranges of players {} block each other: too few cards are left to deal them all a hand",
           names_of(group));
    }
  }
}

/// A depth-first search for one deal, which gives up when its steps run out.
class DealSearch {
 public:
  explicit DealSearch(std::int64_t steps) : steps_left_(steps) {}

  /// Whether each of `players` can get a hand without the cards `used`.
  bool find(std::span<const HoleList> players, CardSet used) {
    if (players.empty()) return true;
    // Turn back as soon as any later player has no hand left, rather than when that player's turn comes.
    for (const HoleList& hands : players) {
      if (!any_fits(hands, used)) return false;
    }
    for (const WeightedHole& hand : players[0]) {
      if (fits(hand, used) && find(players.subspan(1), used | hand.cards)) return true;
    }
    return false;
  }

  bool gave_up() const { return steps_left_ <= 0; }

 private:
  /// Takes a step. Once they have run out no hand fits, which unwinds the search.
  bool fits(const WeightedHole& hand, CardSet used) {
    --steps_left_;
    return !gave_up() && !hand.cards.intersects(used);
  }

  bool any_fits(const HoleList& hands, CardSet used) {
    return std::ranges::any_of(hands, [&](const WeightedHole& hand) { return fits(hand, used); });
  }

  std::int64_t steps_left_;
};

}  // namespace

void require_dealable(const EquityProblem& problem) {
  std::vector<HoleList> narrowest_first = problem.players;  // so that the search branches least near its root
  std::ranges::sort(narrowest_first, {}, &HoleList::size);
  if (DealSearch(short_search).find(narrowest_first, {})) return;
  require_enough_cards_for_every_group(problem);
  DealSearch search(long_search);
  if (search.find(narrowest_first, {})) return;
  fail("the ranges block each other: {} way to deal every player a hand",
       search.gave_up() ? "a long search found no" : "there is no");
}

}  // namespace alphapo::inline poker
