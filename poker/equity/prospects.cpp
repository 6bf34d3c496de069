#include "alphapo/poker/detail/prospects.h"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/detail/showdown.h"

namespace alphapo::inline poker {
namespace {

constexpr int whole_board = 5;
constexpr int hands_at_once = 1024;  // few enough to stay in the first-level cache

ByClass<double> normalised(ByClass<double> weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (!(total > 0)) fail("the opponent's range has no hand that is possible here");
  for (double& weight : weights) weight /= total;
  return weights;
}

}  // namespace

Prospects::Prospects(CardSet hole, CardSet board)
    : hole_(hole),
      board_(board),
      unseen_((CardSet::full_deck() - hole - board).sorted()),
      to_come_(whole_board - board.size()) {
  const bool board_is_a_street = board.empty() || (board.size() >= 3 && board.size() <= whole_board);
  if (hole.size() != 2 || hole.intersects(board) || !board_is_a_street) {
    fail("prospects need two hole cards and a board of 0, 3, 4 or 5 other cards");
  }
  holes_.reserve(hole_count);
  for (std::size_t high = 1; high < unseen_.size(); ++high) {
    for (std::size_t low = 0; low < high; ++low) holes_.push_back(hole_index(unseen_[low], unseen_[high]));
  }
}

double Prospects::completions() const { return choose(static_cast<int>(unseen_.size()) - 2, to_come_); }

int Prospects::starting_hand() const { return starting_hand_of(all_holes[hole_index(hole_)]); }

runout_counts::Values Prospects::values() const {
  return {.unseen = static_cast<int>(unseen_.size()),
          .to_come = to_come_,
          .own = own_values_,
          .opponent = opponent_values_};
}

void Prospects::evaluate_completions() {
  assert(!board_.empty());
  if (!own_values_.empty()) return;
  std::vector<CardSet> hands;
  for_each_combination(unseen_, to_come_, {}, [&](CardSet runout) {
    runouts_.push_back(runout);
    hands.push_back(known() | runout);
  });
  own_values_.resize(hands.size());
  evaluate(hands, own_values_);
  evaluate_opponent();
}

/// A set is its highest card and a shorter set of lower ones. Sets come in the order of their highest card, so the
/// shorter sets that fit under any card are the start of one list, which is made once.
void Prospects::evaluate_opponent() {
  const int unseen = static_cast<int>(unseen_.size());
  const int set_size = to_come_ + 2;
  std::vector<CardSet> shorter;  // each together with the board
  shorter.reserve(choose(unseen, set_size - 1));
  for_each_combination(unseen_, set_size - 1, board_, [&](CardSet cards) { shorter.push_back(cards); });

  opponent_values_.resize(choose(unseen, set_size) + runout_counts::padding);
  std::vector<CardSet> hands(hands_at_once);
  int done = 0;
  for (int top = 0; top < unseen; ++top) {
    const CardSet top_card = unseen_[top];
    const int sets_under_top = choose(top, set_size - 1);
    for (int first = 0; first < sets_under_top; first += hands_at_once) {
      const int count = std::min(hands_at_once, sets_under_top - first);
      for (int i = 0; i < count; ++i) hands[i] = shorter[first + i] | top_card;
      evaluate(std::span(hands).first(count), std::span(opponent_values_).subspan(done, count));
      done += count;
    }
  }
  assert(done == choose(unseen, set_size));
}

ShowdownChances Prospects::against(const Range& opponent) {
  double wins = 0;
  double ties = 0;
  double total = 0;
  if (board_.empty()) {
    std::array<double, starting_hand_count> weights{};
    for (const int hole : holes_) weights[starting_hand_of(all_holes[hole])] += opponent.weights[hole];
    const int own = starting_hand();
    for (int other = 0; other < starting_hand_count; ++other) {
      const ShowdownChances chances = preflop_chances(own, other);
      wins += weights[other] * chances.win;
      ties += weights[other] * chances.tie;
      total += weights[other];
    }
  } else {
    evaluate_completions();
    if (outcomes_.empty()) outcomes_ = runout_counts::count_outcomes(values());
    const double all = completions();
    for (std::size_t i = 0; i < holes_.size(); ++i) {
      const double weight = opponent.weights[holes_[i]];
      const double won = runout_counts::wins(outcomes_[i]);
      const double lost = runout_counts::losses(outcomes_[i]);
      wins += weight * won;
      ties += weight * (all - won - lost);
      total += weight * all;
    }
  }
  if (!(total > 0)) fail("the opponent's range has no hand that is possible here");
  return {wins / total, ties / total};
}

ByClass<double> Prospects::own_classes(const Range& opponent) {
  if (board_.empty()) return preflop_classes(starting_hand());
  evaluate_completions();
  CardSums<double> sums;
  for (const int hole : holes_) sums.add(HandSlots(all_holes[hole].cards()), opponent.weights[hole]);

  // A runout is as likely as the opponent's hands that leave its cards free: all, less those that hold each card.
  ByClass<double> weights{};
  for (std::size_t i = 0; i < runouts_.size(); ++i) {
    // A runout of two cards is also a hand, at the same place in its list, and that hand comes off twice.
    assert(to_come_ != 2 || all_holes[holes_[i]].cards() == runouts_[i]);
    const double holding_both = to_come_ == 2 ? opponent.weights[holes_[i]] : 0;
    double free = sums.total + holding_both;
    for (const Card card : runouts_[i]) free -= sums.holding[card.index()];
    weights[index_of(own_values_[i].hand_class())] += std::max(free, 0.0);  // rounding can leave less than nothing
  }
  return normalised(weights);
}

ByClass<double> Prospects::opponent_classes(const Range& opponent) {
  if (!board_.empty() && classes_.empty()) {
    evaluate_completions();
    classes_ = runout_counts::count_classes(values());
  }
  ByClass<double> weights{};
  for (std::size_t i = 0; i < holes_.size(); ++i) {
    ByClass<double> counts{};
    if (board_.empty()) {
      counts = preflop_classes(starting_hand_of(all_holes[holes_[i]]));
    } else {
      std::copy_n(classes_[i].begin(), class_count, counts.begin());
    }
    for (int c = 0; c < class_count; ++c) weights[c] += opponent.weights[holes_[i]] * counts[c];
  }
  return normalised(weights);
}

}  // namespace alphapo::inline poker
