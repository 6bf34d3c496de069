#include "alphapo/train/torch/policy/open_cards.h"

#include "alphapo/model/detail/policy_inputs.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/pots.h"

namespace alphapo::inline train {

void OpenCards::turn_to(int street) {
  if (street == street_) return;
  street_ = street;
  board_ = cards_.board.first(rules_.board_size(street));
  for (std::vector<float>& inputs : card_inputs_) inputs.clear();
  endings_.clear();
}

const std::vector<float>& OpenCards::card_inputs(int seat) {
  if (card_inputs_[seat].empty()) {
    InputWriter writer(card_inputs_[seat]);
    write_card_inputs(writer, rules_, cards_.holes[seat].set(), board_);
  }
  return card_inputs_[seat];
}

const std::vector<BySeat<HandValue>>& OpenCards::endings() {
  constexpr int most_runouts = 128;
  if (!endings_.empty()) return endings_;
  CardSet deck = rules_.deck() - board_.set();
  for (int seat = 0; seat < rules_.seats(); ++seat) deck = deck - cards_.holes[seat].set();
  for (const CardSet runout : some_draws(deck, cards_.board.size() - board_.size(), most_runouts, rng_)) {
    BySeat<HandValue>& values = endings_.emplace_back();
    for (int seat = 0; seat < rules_.seats(); ++seat)
      values[seat] = evaluate(cards_.holes[seat].set() | board_.set() | runout);
  }
  return endings_;
}

double OpenCards::share(int seat, SeatSet contenders) {
  double shares = 0;
  for (const BySeat<HandValue>& values : endings()) {
    bool is_beaten = false;
    int winners = 0;
    for (unsigned left = contenders; left != 0; left &= left - 1) {
      const HandValue other = values[std::countr_zero(left)];
      is_beaten |= other > values[seat];
      winners += other == values[seat] ? 1 : 0;
    }
    shares += is_beaten ? 0 : 1.0 / winners;
  }
  return shares / static_cast<double>(endings_.size());
}

bool OpenCards::leads(int seat, SeatSet contenders) const {
  const auto value_of = [&](int holder) { return evaluate(cards_.holes[holder].set() | board_.set()); };
  for (unsigned left = contenders; left != 0; left &= left - 1) {
    if (value_of(std::countr_zero(left)) > value_of(seat)) return false;
  }
  return true;
}

BySeat<double> OpenCards::payoffs(const Betting& betting) {
  const Pots pots(betting);
  if (!betting.showdown()) return pots.payoffs({});
  BySeat<double> means{};
  for (const BySeat<HandValue>& values : endings()) {
    const BySeat<double> payoffs = pots.payoffs(values);
    for (int seat = 0; seat < rules_.seats(); ++seat)
      means[seat] += payoffs[seat] / static_cast<double>(endings_.size());
  }
  return means;
}

}  // namespace alphapo::inline train
