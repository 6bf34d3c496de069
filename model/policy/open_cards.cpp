#include "alphapo/model/detail/open_cards.h"

#include "alphapo/model/detail/policy_inputs.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/pots.h"

namespace alphapo::inline model {

const std::vector<float>& CardInputCache::of(const Rules& rules, CardSet hole, const CardList& board) {
  const CardSet newest = board.size() == 0 ? CardSet() : CardSet(board.cards().back());
  const std::array key{hole, board.set(), newest};
  if (const auto found = std::ranges::find(keys_, key); found != keys_.end()) return inputs_[found - keys_.begin()];
  keys_.push_back(key);
  return inputs_.emplace_back(card_inputs_of(rules, hole, board));
}

void CardInputCache::clear() {
  keys_.clear();
  inputs_.clear();
}

void OpenCards::turn_to(int street) {
  if (street == street_) return;
  street_ = street;
  board_ = cards_.board.first(rules_.board_size(street));
  card_inputs_ = {};
  endings_.clear();
}

const std::vector<float>& OpenCards::card_inputs(int seat) {
  if (card_inputs_[seat] == nullptr) card_inputs_[seat] = &cache_.of(rules_, cards_.holes[seat].set(), board_);
  return *card_inputs_[seat];
}

const std::vector<BySeat<HandValue>>& OpenCards::endings() {
  constexpr int most_runouts = 48;  // enough for every river
  if (!endings_.empty()) return endings_;
  endings_.reserve(most_runouts);
  CardSet deck = rules_.deck() - board_.set();
  for (int seat = 0; seat < rules_.seats(); ++seat) deck = deck - cards_.holes[seat].set();
  const int to_come = rules_.board_size(rules_.street_count() - 1) - board_.size();
  for (const CardSet runout : some_draws(deck, to_come, most_runouts, rng_)) {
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

}  // namespace alphapo::inline model
