#include "alphapo/eval/endgame/endings.h"

#include <cassert>

#include "alphapo/poker/pots.h"

namespace alphapo::inline eval {
namespace {

/// What one seat wins with the worse, with equal and with the better cards.
struct Payoffs {
  Payoffs(const Betting& finished, int seat) {
    const Pots pots(finished);
    const HandValue better = evaluate(CardSet() | Card(0, 0) | Card(0, 1));  // any hand beats `HandValue()`
    const auto when = [&](HandValue own, HandValue other) {
      BySeat<HandValue> values{};
      values[seat] = own;
      values[1 - seat] = other;
      return pots.payoffs(values)[seat];
    };
    loss = when({}, better);
    tie = when(better, better);
    win = when(better, {});
  }

  double loss = 0;
  double tie = 0;
  double win = 0;
};

}  // namespace

Endings::Endings(const std::vector<CardSet>& hands) : slots_(hands.begin(), hands.end()) {}

std::vector<double> Endings::weight_apart(std::span<const double> rival) const {
  CardSums<double> sums;
  for (std::size_t hand = 0; hand < slots_.size(); ++hand) {
    if (rival[hand] != 0) sums.add(slots_[hand], rival[hand]);
  }
  std::vector<double> apart(slots_.size());
  for (std::size_t hand = 0; hand < slots_.size(); ++hand) apart[hand] = sums.apart_from(slots_[hand], rival[hand]);
  return apart;
}

std::vector<double> Endings::values(const Betting& finished, int seat, std::span<const double> rival,
                                    const Showdown* ranked) const {
  const Payoffs payoffs(finished, seat);
  std::vector<double> values = weight_apart(rival);
  for (double& value : values) value *= payoffs.loss;
  if (!finished.showdown()) return values;  // the cards did not matter

  // So far every showdown is lost. Those that are not get the step up to a tie, and the wins one more step.
  assert(ranked != nullptr);
  std::vector<double> in_order(ranked->size());
  for (int place = 0; place < ranked->size(); ++place) in_order[place] = rival[ranked->candidate(place)];
  const auto adding = [&](double step) {
    return [&values, ranked, step](int place, double weight) { values[ranked->candidate(place)] += step * weight; };
  };
  CardSums<double> sums;
  ranked->sweep(in_order.data(), sums, adding(payoffs.win - payoffs.tie), adding(payoffs.tie - payoffs.loss));
  return values;
}

}  // namespace alphapo::inline eval
