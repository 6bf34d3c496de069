#include "alphapo/model/policy/hand_outlook.h"

#include <algorithm>

#include "alphapo/model/strategy/runout_scores.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/odds.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline model {
namespace {

constexpr int full_board = 5;
constexpr double points_of_win = 2;  // of `showdown_points`

/// A pair of sevens or better, two cards from the ten up, or an ace with a nine. Suits play no part in it, so hands
/// that differ only in suits that cannot make a flush have the same outlook.
constexpr bool is_good(Hole hole) {
  constexpr int seven = 5, nine = 7, ten = 8, ace = 12;
  const int low = hole.low.rank();
  const int high = hole.high.rank();
  return low >= ten || (low == high && low >= seven) || (low == nine && high == ace);
}

/// The first `good_holes` of them are the good ones.
constexpr auto holes_good_first = [] {
  std::array<CardSet, hole_count> cards;
  int good = 0;
  int other = hole_count;
  for (const Hole hole : all_holes) cards[is_good(hole) ? good++ : --other] = hole.cards();
  return cards;
}();
constexpr int good_holes = std::ranges::count_if(all_holes, is_good);

/// A mean of `showdown_points`, as a share of wins.
struct Showdowns {
  void add(int gained) {
    points += gained;
    losses += gained == 0 ? 1 : 0;
    ties += gained == 1 ? 1 : 0;
    ++count;
  }
  double share() const { return points / (points_of_win * count); }

  int points = 0;
  int losses = 0;
  int ties = 0;
  int count = 0;
};

void set_strength(HandOutlook& outlook, const Showdowns& showdowns) {
  outlook.strength = showdowns.share();
  outlook.beaten_by = static_cast<double>(showdowns.losses) / showdowns.count;
  outlook.tied_by = static_cast<double>(showdowns.ties) / showdowns.count;
}

/// Counts in the runouts, a share `chance` of all, on which the hand ends up ahead of `final_strength` of all hands.
void add_runouts(HandOutlook& outlook, double final_strength, double chance) {
  outlook.equity += chance * final_strength;
  for (std::size_t mark = 0; mark < HandOutlook::marks.size(); ++mark) {
    if (final_strength >= HandOutlook::marks[mark]) outlook.reaches[mark] += chance;
  }
}

HandOutlook outlook_of_starting_hand(int hand) {
  HandOutlook outlook{.classes = preflop_classes(hand), .equity = preflop_chances(hand).equity()};
  for (const Hole other : all_holes) {
    const int other_hand = starting_hand_of(other);
    if (preflop_chances(other_hand).equity() <= outlook.equity) outlook.strength += 1.0 / hole_count;
    if (preflop_chances(other_hand).equity() > outlook.equity) outlook.beaten_by += 1.0 / hole_count;
    if (is_good(other)) outlook.strength_among_good += preflop_chances(hand, other_hand).equity();
  }
  outlook.strength_among_good /= good_holes;
  return outlook;
}

const HandOutlook& preflop_outlook(CardSet hole) {
  static const auto outlooks = [] {
    std::array<HandOutlook, starting_hand_count> all;
    for (int hand = 0; hand < starting_hand_count; ++hand) all[hand] = outlook_of_starting_hand(hand);
    return all;
  }();
  return outlooks[starting_hand_of(all_holes[hole_index(hole)])];
}

void measure_strength(HandOutlook& outlook, CardSet hole, CardSet board) {
  const CardSet known = hole | board;
  std::array<CardSet, hole_count> hands;
  std::size_t count = 0;
  std::size_t good_count = 0;
  for (int other = 0; other < hole_count; ++other) {
    if (other == good_holes) good_count = count;
    hands[count] = holes_good_first[other] | board;
    count += holes_good_first[other].intersects(known) ? 0 : 1;
  }
  std::array<HandValue, hole_count> values;
  evaluate(std::span(hands).first(count), std::span(values).first(count));

  const HandValue own = evaluate(known);
  const auto against_first = [&](std::size_t opponents) {
    Showdowns showdowns;
    for (const HandValue value : std::span(values).first(opponents)) showdowns.add(showdown_points(own, value));
    return showdowns;
  };
  set_strength(outlook, against_first(count));
  outlook.strength_among_good = against_first(good_count).share();
}

HandOutlook postflop_outlook(CardSet hole, CardSet board) {
  HandOutlook outlook{.classes = final_class_chances(hole | board)};
  measure_strength(outlook, hole, board);
  if (board.size() == full_board) {
    add_runouts(outlook, outlook.strength, 1);
    return outlook;
  }
  constexpr double best_score = points_of_win * choose(card_count - 2 - full_board, 2);
  const double runouts = choose(card_count - 2 - board.size(), full_board - board.size());
  for (const RunoutScore& found : runout_scores(hole, board))
    add_runouts(outlook, found.score / best_score, found.runouts / runouts);
  return outlook;
}

/// For any deck and any deal of the board.
HandOutlook general_outlook(const Rules& rules, CardSet hole, CardSet board) {
  constexpr int most_runouts = 48;
  constexpr int most_opponents = 48;
  Rng rng(hole.bits(), board.bits());
  const auto showdowns_on = [&](CardSet shown) {
    const HandValue own = evaluate(hole | shown);
    Showdowns showdowns;
    for (const CardSet other : some_draws(rules.deck() - hole - shown, rules.hole_cards, most_opponents, rng))
      showdowns.add(showdown_points(own, evaluate(other | shown)));
    return showdowns;
  };

  HandOutlook outlook;
  set_strength(outlook, showdowns_on(board));
  const int to_come = rules.board_size(rules.street_count() - 1) - board.size();
  const std::vector<CardSet> runouts = some_draws(rules.deck() - hole - board, to_come, most_runouts, rng);
  const double chance = 1 / static_cast<double>(runouts.size());
  for (const CardSet runout : runouts) {
    outlook.classes[index_of(classify(hole | board | runout))] += chance;
    add_runouts(outlook, showdowns_on(board | runout).share(), chance);
  }
  return outlook;
}

}  // namespace

HandOutlook outlook_of(const Rules& rules, CardSet hole, CardSet board) {
  if (!rules.is_holdem()) return general_outlook(rules, hole, board);
  return board.empty() ? preflop_outlook(hole) : postflop_outlook(hole, board);
}

}  // namespace alphapo::inline model
