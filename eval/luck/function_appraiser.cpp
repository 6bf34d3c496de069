#include "alphapo/eval/luck/appraiser.h"
#include "alphapo/eval/luck/pot_shares.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/pots.h"

namespace alphapo::inline eval {
namespace {

/// A mean over more draws or deals than this is taken over a sample of them.
constexpr int most_draws = 128;

class FunctionAppraiser final : public Appraiser {
 public:
  FunctionAppraiser(const Rules& rules, const ValueFunction& value, Rng rng)
      : rules_(rules), value_(value), rng_(rng) {}

  double before_deal(const Betting& betting, int seat) override {
    return mean_over_holes(betting, {}, rules_.deck(), seat, 0, most_draws);
  }

  void consider(const ImaginedDeals& deals) override { deals_ = &deals; }

  void appraise(const Betting& betting, std::vector<float>& values) override {
    const ImaginedDeals& deals = *deals_;
    DealtCards cards{.board = deals.board};
    for (int seat = 0; seat < deals.seats; ++seat) cards.holes[seat] = in_order(deals.hands[seat][0]);
    values.assign(deals.count(), 0);
    for (std::size_t rival = 0; rival < deals.rival_hands().size(); ++rival) {
      for (std::size_t own = 0; own < deals.own_hands().size(); ++own) {
        const CardSet own_hand = deals.own_hands()[own];
        const CardSet rival_hand = deals.rival_hands()[rival];
        if (own_hand.intersects(rival_hand)) continue;
        cards.holes[deals.seat] = in_order(own_hand);
        cards.holes[deals.rival] = in_order(rival_hand);
        const CardSet deck = rules_.deck() - deals.certain() - own_hand - rival_hand;
        values[deals.index(own, rival)] = static_cast<float>(mean_over_board(betting, cards, deck, deals.seat));
      }
    }
  }

 private:
  /// The function must not learn from the order of some cards whether they are real or imagined.
  static CardList in_order(CardSet cards) { return CardList().with(cards); }

  /// Over the holes of the seats from `next` on, in at most `budget` deals.
  double mean_over_holes(const Betting& betting, DealtCards cards, CardSet deck, int seat, int next, int budget) {
    if (next == rules_.seats()) return mean_over_board(betting, cards, deck, seat);
    const std::vector<CardSet> holes = some_draws(deck, rules_.hole_cards, budget, rng_);
    const int count = static_cast<int>(holes.size());
    double sum = 0;
    for (const CardSet hole : holes) {
      cards.holes[next] = in_order(hole);
      sum += mean_over_holes(betting, cards, deck - hole, seat, next + 1, budget / count);
    }
    return sum / count;
  }

  /// Over the board cards that the betting calls for, and that are yet to come.
  double mean_over_board(const Betting& betting, DealtCards cards, CardSet deck, int seat) {
    const CardList shown = cards.board;
    const int due = rules_.board_size(betting.street()) - shown.size();
    if (due == 0) return value_of(betting, cards, seat);
    const std::vector<CardSet> draws = some_draws(deck, due, most_draws, rng_);
    double sum = 0;
    for (const CardSet draw : draws) {
      cards.board = shown.with(draw);
      sum += value_of(betting, cards, seat);
    }
    return sum / static_cast<double>(draws.size());
  }

  double value_of(const Betting& betting, const DealtCards& cards, int seat) const {
    if (!betting.finished()) return value_(betting, cards, seat);
    return Pots(betting).payoffs(showdown_values(betting, cards))[seat];
  }

  const Rules& rules_;
  const ValueFunction& value_;
  Rng rng_;
  const ImaginedDeals* deals_ = nullptr;
};

}  // namespace

std::unique_ptr<Appraiser> make_function_appraiser(const Rules& rules, const ValueFunction& value, Rng rng) {
  return std::make_unique<FunctionAppraiser>(rules, value, rng);
}

}  // namespace alphapo::inline eval
