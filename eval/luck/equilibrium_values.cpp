#include <map>

#include "alphapo/eval/luck/appraiser.h"
#include "alphapo/model/strategy.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/detail/rules_signature.h"

namespace alphapo::inline eval {
namespace {

/// What seat 0 wins from every point of a small heads-up game on, when both seats follow one strategy.
class SelfPlayValues {
 public:
  explicit SelfPlayValues(const Rules& rules) : strategy_(Strategy::builtin(rules)) {
    for_each_combination(rules.deck(), rules.hole_cards, [&](CardSet first) {
      for_each_combination(rules.deck() - first, rules.hole_cards, [&](CardSet second) {
        walk(Betting(rules), {{CardList(first.sorted()), CardList(second.sorted())}});
      });
    });
  }

  double at(const Betting& betting, const Deal& deal) const { return values_.at(key_of(betting, deal)); }

 private:
  using Key = std::tuple<std::uint64_t, std::uint64_t, std::uint64_t, std::string>;

  static Key key_of(const Betting& betting, const Deal& deal) {
    return {deal.holes[0].set().bits(), deal.holes[1].set().bits(), deal.board.set().bits(),
            std::string(betting.history())};
  }

  double walk(const Betting& betting, const Deal& deal) {
    const Rules& rules = betting.rules();
    if (deal.board.size() < rules.board_size(betting.street())) return walk_each_card(betting, deal);
    if (betting.finished()) return settle(betting, deal)[0];

    const CardSet hole = deal.holes[betting.to_act()].set();
    const int bucket = strategy_.buckets(betting.street(), deal.board, {&hole, 1})[0];
    const Strategy::Chances chances = strategy_.chances(betting, bucket);
    double value = 0;
    for (const Action action : all_actions) {
      if (betting.is_legal(action)) value += chances[index_of(action)] * walk(betting.after(action), deal);
    }
    values_[key_of(betting, deal)] = value;
    return value;
  }

  double walk_each_card(const Betting& betting, const Deal& deal) {
    const CardSet deck = betting.rules().deck() - deal.holes[0].set() - deal.holes[1].set() - deal.board.set();
    double sum = 0;
    for (const Card card : deck) {
      Deal next = deal;
      next.board.push_back(card);
      sum += walk(betting, next);
    }
    return sum / deck.size();
  }

  Strategy strategy_;
  std::map<Key, double> values_;
};

}  // namespace

ValueFunction equilibrium_values(const Rules& rules) {
  const auto is = [&](std::string_view name) { return rules_signature(rules) == rules_signature(preset_rules(name)); };
  if (!rules.is_heads_up_limit() || !(is("kuhn") || is("leduc"))) return nullptr;
  return [values = std::make_shared<const SelfPlayValues>(rules)](const Betting& betting, const DealtCards& cards,
                                                                  int seat) {
    const double first_seats = values->at(betting, to_deal(cards));
    return seat == 0 ? first_seats : -first_seats;
  };
}

}  // namespace alphapo::inline eval
