#include "alphapo/poker/detail/prospects.h"

#include <algorithm>
#include <numeric>

#include "alphapo/base/detail/fail.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/detail/showdown.h"

namespace alphapo {
namespace {

/// Ordered as the values are, but signed, which is all that baseline x86-64 compares in vectors.
std::int32_t as_signed(HandValue value) { return static_cast<std::int32_t>(value.bits() ^ 0x8000'0000U); }

std::int32_t outcome(HandValue own, HandValue other) { return (own > other ? 1 : 0) + (own < other ? 1 << 16 : 0); }

using Four = std::int32_t __attribute__((vector_size(16)));

Four load(const void* from) {
  Four values;
  __builtin_memcpy(&values, from, sizeof values);
  return values;
}

Four outcomes(Four own, Four other) { return ((own > other) & 1) | ((own < other) & 1 << 16); }

ByClass<double> normalised(ByClass<double> weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (!(total > 0)) fail("the opponent's range has no hand that is possible here");
  for (double& weight : weights) weight /= total;
  return weights;
}

}  // namespace

Prospects::Prospects(CardSet hole, CardSet board)
    : hole_(hole), board_(board), unseen_((CardSet::full_deck() - hole - board).sorted()), to_come_(5 - board.size()) {
  if (hole.size() != 2 || hole.intersects(board) || to_come_ < 0 || to_come_ == 3 || to_come_ == 4) {
    fail("prospects need two hole cards and a board of 0, 3, 4 or 5 other cards");
  }
  holes_.reserve(hole_count);
  for (std::size_t high = 1; high < unseen_.size(); ++high) {
    for (std::size_t low = 0; low < high; ++low) holes_.push_back(hole_index(unseen_[low], unseen_[high]));
  }
}

double Prospects::completions() const { return choose(static_cast<int>(unseen_.size()) - 2, to_come_); }

void Prospects::evaluate_completions() {
  if (!own_values_.empty()) return;
  std::vector<CardSet> lowest, hands;
  for_each_combination(unseen_, to_come_, {}, [&](CardSet runout) {
    runouts_.push_back(runout);
    hands.push_back(known() | runout);
  });
  own_values_.resize(hands.size());
  evaluate(hands, own_values_);

  // Sets come in the order of their highest card, so those under each card begin the list of the shorter sets.
  const int size = static_cast<int>(unseen_.size());
  lowest.reserve(choose(size, to_come_ + 1));
  for_each_combination(unseen_, to_come_ + 1, board_, [&](CardSet cards) { lowest.push_back(cards); });
  opponent_values_.resize(choose(size, to_come_ + 2) + 3);  // room to read a whole vector at the end
  hands.resize(1024);
  for (int top = 0, done = 0; top < size; ++top) {
    const CardSet card = unseen_[top];
    for (int first = 0, count = choose(top, to_come_ + 1); first < count; first += 1024) {
      const int batch = std::min(1024, count - first);
      for (int i = 0; i < batch; ++i) hands[i] = lowest[first + i] | card;
      evaluate(std::span(hands).first(batch), std::span(opponent_values_).subspan(done, batch));
      done += batch;
    }
  }
}

void Prospects::count_outcomes() {
  evaluate_completions();
  outcomes_.resize(holes_.size() + 3);
  if (to_come_ == 2) return count_outcomes_on_flop();
  const HandValue* value = opponent_values_.data();
  if (to_come_ == 0) {
    for (std::size_t i = 0; i < holes_.size(); ++i) outcomes_[i] = outcome(own_values_[0], value[i]);
    return;
  }
  for (int c = 2; c < std::ssize(unseen_); ++c) {
    for (int b = 1; b < c; ++b) {
      for (int a = 0; a < b; ++a, ++value) {
        outcomes_[choose(b, 2) + a] += outcome(own_values_[c], *value);
        outcomes_[choose(c, 2) + a] += outcome(own_values_[b], *value);
        outcomes_[choose(c, 2) + b] += outcome(own_values_[a], *value);
      }
    }
  }
}

/// Four cards a < b < c < d split into a hand and a runout in six ways. Four values of `a` go through together.
void Prospects::count_outcomes_on_flop() {
  std::vector<std::int32_t> own(outcomes_.size());
  std::ranges::transform(own_values_, own.begin(), as_signed);
  std::int32_t* const sums = outcomes_.data();
  const HandValue* values = opponent_values_.data();
  for (int d = 3, size = static_cast<int>(unseen_.size()); d < size; ++d) {
    for (int c = 2; c < d; ++c) {
      for (int b = 1; b < c; values += b++) {
        const std::array<int, 3> with_a{choose(b, 2), choose(c, 2), choose(d, 2)};
        const std::array<int, 3> rest{with_a[2] + c, with_a[2] + b, with_a[1] + b};
        const std::array<Four, 3> own_with_rest{Four{} + own[rest[0]], Four{} + own[rest[1]], Four{} + own[rest[2]]};
        std::array<Four, 3> held_rest{};
        for (int a = 0; a < b; a += 4) {
          const Four other = load(values + a) ^ INT32_MIN, inside = Four{0, 1, 2, 3} < b - a;
          for (int way = 0; way < 3; ++way) {
            const Four sum = load(sums + with_a[way] + a) + (outcomes(own_with_rest[way], other) & inside);
            __builtin_memcpy(sums + with_a[way] + a, &sum, sizeof sum);
            held_rest[way] += outcomes(load(&own[with_a[way] + a]), other) & inside;
          }
        }
        for (int way = 0; way < 3; ++way) {
          const Four sum = held_rest[way];
          sums[rest[way]] += sum[0] + sum[1] + sum[2] + sum[3];
        }
      }
    }
  }
}

void Prospects::count_classes() {
  evaluate_completions();
  classes_.resize(holes_.size());
  const HandValue* value = opponent_values_.data();
  // Chooses a set's cards from the highest down, and credits its class to every pair of them.
  std::array<int, 3> chosen{};
  const auto descend = [&](const auto& self, int depth, int limit) -> void {
    if (depth < std::ssize(chosen) && depth <= to_come_) {
      for (chosen[depth] = 0; chosen[depth] < limit; ++chosen[depth]) self(self, depth + 1, chosen[depth]);
      return;
    }
    ClassCounts all{};
    for (int lowest = 0; lowest < limit; ++lowest) {
      const int final_class = index_of(value++->hand_class());
      ++all[final_class];
      for (int i = 0; i < depth; ++i) ++classes_[choose(chosen[i], 2) + lowest][final_class];
    }
    for (int i = 0; i < depth; ++i) {
      for (int j = i + 1; j < depth; ++j)
        std::ranges::transform(all, classes_[choose(chosen[i], 2) + chosen[j]],
                               classes_[choose(chosen[i], 2) + chosen[j]].begin(), std::plus());
    }
  };
  descend(descend, 0, static_cast<int>(unseen_.size()));
}

ShowdownChances Prospects::against(const Range& opponent) {
  double wins = 0, ties = 0, total = 0;
  if (board_.empty()) {
    std::array<double, starting_hand_count> weights{};
    for (const int hole : holes_) weights[starting_hand_of(all_holes[hole])] += opponent.weights[hole];
    for (int other = 0; other < starting_hand_count; ++other) {
      const ShowdownChances chances = preflop_chances(starting_hand_of(all_holes[hole_index(hole_)]), other);
      wins += weights[other] * chances.win;
      ties += weights[other] * chances.tie;
      total += weights[other];
    }
  } else {
    if (outcomes_.empty()) count_outcomes();
    const double all = completions();
    for (std::size_t i = 0; i < holes_.size(); ++i) {
      const double weight = opponent.weights[holes_[i]], won = outcomes_[i] & 0xffff, lost = outcomes_[i] >> 16;
      wins += weight * won;
      ties += weight * (all - won - lost);
      total += weight * all;
    }
  }
  if (!(total > 0)) fail("the opponent's range has no hand that is possible here");
  return {wins / total, ties / total};
}

ByClass<double> Prospects::own_classes(const Range& opponent) {
  if (board_.empty()) return preflop_classes(starting_hand_of(all_holes[hole_index(hole_)]));
  evaluate_completions();
  CardSums<double> sums;
  for (const int hole : holes_) sums.add(HandSlots(all_holes[hole].cards()), opponent.weights[hole]);
  ByClass<double> weights{};
  for (std::size_t i = 0; i < runouts_.size(); ++i) {  // a runout is as likely as the hands that leave its cards free
    double free = sums.total + (to_come_ == 2 ? opponent.weights[holes_[i]] : 0);
    for (const Card card : runouts_[i]) free -= sums.holding[card.index()];
    weights[index_of(own_values_[i].hand_class())] += std::max(free, 0.0);
  }
  return normalised(weights);
}

ByClass<double> Prospects::opponent_classes(const Range& opponent) {
  if (!board_.empty() && classes_.empty()) count_classes();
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

}  // namespace alphapo
