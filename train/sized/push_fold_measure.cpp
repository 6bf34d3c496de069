#include "alphapo/train/sized/push_fold_measure.h"

#include <cmath>
#include <numeric>
#include <optional>

#include "alphapo/base/detail/parallel.h"
#include "alphapo/train/sized/table_dealer.h"

namespace alphapo::inline train {
namespace {

constexpr int deals_a_seat = 512;  // in a block

// Most decisions are seldom reached, and with one hand each time their noise would be most of the error. So a player
// tries as many hands there as make up for that, as if the decision were reached this often.
constexpr double least_reach = 0.06;
constexpr double most_hands_tried = 160;

// The deals that fill rare lines.
constexpr int filling_period = 16;
constexpr int all_ins_of_a_rare_line = 4;
constexpr double weight_of_filling = 0.002;

/// The chance that two players hold each two starting hands.
std::vector<std::array<double, starting_hand_count>> meeting_chances() {
  constexpr double pairs_of_holes = hole_count * 1225.0;
  std::vector<std::array<double, starting_hand_count>> chances(starting_hand_count);
  for (const Hole one : all_holes) {
    for (const Hole other : all_holes) {
      if (!one.cards().intersects(other.cards()))
        chances[starting_hand_of(one)][starting_hand_of(other)] += 1 / pairs_of_holes;
    }
  }
  return chances;
}

/// By node.
std::vector<int> hands_to_try(const TableGame& game, const ByChoice& chances) {
  std::array<double, starting_hand_count> dealt{};
  for (const Hole hole : all_holes) dealt[starting_hand_of(hole)] += 1.0 / hole_count;

  std::vector<double> reach(game.steps.size(), 1);
  std::vector<int> counts(game.steps.size());
  for (std::size_t node = 0; node < game.steps.size(); ++node) {  // a child comes after its parent
    const TableStep& step = game.steps[node];
    if (step.is_ending()) continue;
    reach[step.next] = reach[node];
    if (!step.offers_fold) continue;
    counts[node] = static_cast<int>(std::ceil(least_reach / std::max(reach[node], least_reach / most_hands_tried)));
    double going_in = 0;
    for (int hand = 0; hand < starting_hand_count; ++hand) going_in += dealt[hand] * chances.at(step, hand);
    reach[step.next] *= 1 - going_in;
    reach[step.next + 1] = reach[node] * going_in;
  }
  return counts;
}

}  // namespace

ExactPushFold::ExactPushFold(const TableGame& game) : game_(game) {
  const std::vector<ByStartingHand> meeting = meeting_chances();
  for (const TableStep& step : game.steps) {
    if (!step.is_ending()) continue;
    for (int seat = 0; seat < seat_count; ++seat) {
      std::vector<ByStartingHand>& payoffs = payoffs_[step.next][seat] = meeting;
      TableDeal deal;
      for (std::uint16_t other = 0; other < starting_hand_count; ++other) {
        for (std::uint16_t own = 0; own < starting_hand_count; ++own) {
          deal.buckets[seat][0] = own;
          deal.buckets[1 - seat][0] = other;
          payoffs[other][own] *= game.endings.gain(static_cast<int>(step.next), seat, deal);
        }
      }
    }
  }
}

ExactPushFold::ByStartingHand ExactPushFold::values_from(int node, int seat, const ByStartingHand& reach,
                                                         const ByChoice& chances, ByChoice& advantages) const {
  const TableStep& step = game_.steps[node];
  const auto child = static_cast<int>(step.next);
  ByStartingHand values{};
  if (step.is_ending()) {
    const std::vector<ByStartingHand>& payoffs = payoffs_.at(step.next)[seat];
    for (int other = 0; other < starting_hand_count; ++other) {
      if (reach[other] == 0) continue;
      for (int own = 0; own < starting_hand_count; ++own) values[own] += reach[other] * payoffs[other][own];
    }
    return values;
  }
  if (!step.offers_fold) return values_from(child, seat, reach, chances, advantages);

  ByStartingHand folding = reach;
  ByStartingHand going_in = reach;
  for (int hand = 0; hand < starting_hand_count && step.seat != seat; ++hand) {
    going_in[hand] *= chances.at(step, hand);
    folding[hand] -= going_in[hand];
  }
  const ByStartingHand after_fold = values_from(child, seat, folding, chances, advantages);
  const ByStartingHand after_all_in = values_from(child + 1, seat, going_in, chances, advantages);
  for (int hand = 0; hand < starting_hand_count; ++hand) {
    if (step.seat == seat) {
      advantages.at(step, hand) = after_all_in[hand] - after_fold[hand];
      values[hand] = after_fold[hand] + chances.at(step, hand) * advantages.at(step, hand);
    } else {
      values[hand] = after_fold[hand] + after_all_in[hand];
    }
  }
  return values;
}

PushFoldMeasure ExactPushFold::measure(const ByChoice& chances) const {
  PushFoldMeasure result{ByChoice(game_, 0)};
  ByStartingHand every_hand;
  every_hand.fill(1);
  for (int seat = 0; seat < seat_count; ++seat) {
    const ByStartingHand values = values_from(MoveTree::root, seat, every_hand, chances, result.advantages);
    result.values[seat] = std::accumulate(values.begin(), values.end(), 0.0);
  }
  return result;
}

/// What one block of deals has found.
class SampledPushFold::Tally {
 public:
  Tally(const TableGame& game, const ByChoice& chances)
      : game_(game), chances_(chances), hands_to_try_(hands_to_try(game, chances)), dealer_(game.rules.seats()) {}

  void play_block(std::int64_t deals, bool fills_rare_lines, Rng rng) {
    findings_.clear();
    values_ = {};
    dealer_ = AllInDealer(game_.rules.seats());  // or the order of its deck would depend on the blocks before
    for (std::int64_t number = 0; number < deals; ++number) {
      deal_ = dealer_.deal(rng);
      for (int seat = 0; seat < game_.rules.seats(); ++seat) draws_[seat] = rng.uniform();
      play_deal(rng);
      if (fills_rare_lines && number % filling_period == 0) fill_rare_line(rng);
    }
  }

  void add_to(PushFoldMeasure& measure, double weight) const {
    for (const Finding& finding : findings_)
      measure.advantages.at(*finding.step, finding.hand) += weight * finding.advantage;
    for (int seat = 0; seat < game_.rules.seats(); ++seat) measure.values[seat] += weight * values_[seat];
  }

 private:
  struct Finding {
    const TableStep* step;
    int hand;
    float advantage;
  };

  /// Each seat keeps one draw for the whole deal, so that two lines differ only as much as they must.
  bool goes_in(const TableStep& step) const {
    return step.offers_fold && draws_[step.seat] < chances_.at(step, deal_.buckets[step.seat][0]);
  }
  const TableStep& after(const TableStep& step, bool second_move) const {
    return game_.steps[step.next + (second_move ? 1 : 0)];
  }

  int ending_from(const TableStep& start) const {
    const TableStep* step = &start;
    while (!step->is_ending()) step = &after(*step, goes_in(*step));
    return static_cast<int>(step->next);
  }
  float gain_from(const TableStep& start, int seat) const {
    return game_.endings.gain(ending_from(start), seat, deal_);
  }

  void play_deal(Rng& rng) {
    const TableStep* step = game_.steps.data();
    const int ending = ending_from(*step);
    BySeat<float> gains{};
    for (int seat = 0; seat < game_.rules.seats(); ++seat) {
      gains[seat] = game_.endings.gain(ending, seat, deal_);
      values_[seat] += gains[seat];
    }
    while (!step->is_ending()) {
      const bool went_in = goes_in(*step);
      const int hands = hands_to_try_[step - game_.steps.data()];
      if (hands > 1) {
        try_many_hands(*step, hands, rng);
      } else if (step->offers_fold) {
        const float regret = gain_from(after(*step, !went_in), step->seat) - gains[step->seat];
        findings_.push_back({step, deal_.buckets[step->seat][0], went_in ? -regret : regret});
      }
      step = &after(*step, went_in);
    }
  }

  /// The others play the same whatever this player holds. So a hand matters only by where it ranks among theirs, and
  /// each such place is settled once.
  void try_many_hands(const TableStep& step, int count, Rng& rng) {
    const int seat = step.seat;
    const float by_folding = gain_from(after(step, false), seat);
    const int ending = ending_from(after(step, true));
    std::array<std::optional<float>, std::size_t{2} * max_seats> gain_at_place;
    TableDeal deal = deal_;
    Deck deck = dealer_.cards_open_to(seat);
    for (int tried = 0; tried < count; ++tried) {
      dealer_.deal_again(deal, seat, deck, rng);
      const HandValue own = deal.values[seat];
      int place = 0;
      for (const HandValue other : deal.values)
        place += static_cast<int>(other.bits() > own.bits()) + static_cast<int>(other.bits() >= own.bits());
      std::optional<float>& gain = gain_at_place[place];
      if (!gain) gain = game_.endings.gain(ending, seat, deal);
      findings_.push_back({&step, deal.buckets[seat][0], (*gain - by_folding) / static_cast<float>(count)});
    }
  }

  void fill_rare_line(Rng& rng) {
    int all_ins = 0;
    for (const TableStep* step = game_.steps.data(); !step->is_ending();) {
      if (step->offers_fold && all_ins >= all_ins_of_a_rare_line) {
        const float advantage = gain_from(after(*step, true), step->seat) - gain_from(after(*step, false), step->seat);
        findings_.push_back({step, deal_.buckets[step->seat][0], static_cast<float>(weight_of_filling * advantage)});
      }
      const bool went_in = step->offers_fold && rng.below(2) == 1;
      all_ins += went_in ? 1 : 0;
      step = &after(*step, went_in);
    }
  }

  const TableGame& game_;
  const ByChoice& chances_;
  std::vector<int> hands_to_try_;
  AllInDealer dealer_;
  TableDeal deal_;
  BySeat<double> draws_{};
  std::vector<Finding> findings_;
  BySeat<double> values_{};
};

SampledPushFold::SampledPushFold(const TableGame& game, std::uint64_t seed)
    : game_(game), seed_(seed), deals_a_block_(std::int64_t{deals_a_seat} * game.rules.seats()) {}

PushFoldMeasure SampledPushFold::measure(const ByChoice& chances, const Sample& sample,
                                         const Execution& execution) const {
  PushFoldMeasure result{ByChoice(game_, 0)};
  const double weight = 1 / static_cast<double>(sample.blocks * deals_a_block_);
  std::vector<PerWorker<Tally>> tallies(execution.thread_count(), {Tally(game_, chances)});
  const auto play = [&](std::int64_t block, int worker) {
    const Rng rng(seed_, sample.stream, sample.first_block + block);
    tallies[worker].value.play_block(deals_a_block_, sample.fills_rare_lines, rng);
  };
  const auto gather = [&](std::int64_t /*block*/, int worker) { tallies[worker].value.add_to(result, weight); };
  parallel_for(sample.blocks, execution, "measuring", play, gather);
  return result;
}

}  // namespace alphapo::inline train
