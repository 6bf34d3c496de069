#include "alphapo/eval/reduction.h"

#include <optional>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/detail/range_moves.h"
#include "alphapo/eval/luck/appraiser.h"
#include "alphapo/poker/detail/combinations.h"

namespace alphapo {
namespace {

/// The real hand, and then others at random, up to `count` in all. Whichever of them had been the real one, this list
/// would have been as likely, so averaging over it adds no bias.
std::vector<CardSet> imagine_hands(const Rules& rules, CardSet real, int count, Rng& rng) {
  std::vector<CardSet> hands{real};
  for_each_combination(rules.deck(), rules.hole_cards, [&](CardSet hand) {
    if (hand != real) hands.push_back(hand);
  });
  const std::size_t kept = std::min<std::size_t>(count, hands.size());
  for (std::size_t place = 1; place < kept; ++place)
    std::swap(hands[place], hands[place + rng.below(static_cast<std::uint32_t>(hands.size() - place))]);
  hands.resize(kept);
  return hands;
}

/// Follows one hand for one seat, and adds up its luck: at each deal of cards, and at each move of a known policy, the
/// value after what did happen less the mean value over what might have. Each such term averages zero.
///
/// The values are means over the imagined deals, weighted by how likely each is to have led to the moves so far. In
/// every list of hands the real one stays first.
class LuckCount {
 public:
  /// `known` holds the bots whose policies may be asked.
  LuckCount(const PlayedHand& hand, int seat, const Referee::Bots& known, Appraiser& appraiser)
      : hand_(hand),
        rules_(hand.betting.rules()),
        known_(known),
        appraiser_(appraiser),
        betting_(rules_),
        deals_(ImaginedDeals::only(hand.cards, seat, rules_.seats())) {}

  /// Lets the seat, and heads-up its opponent too, hold other hands. That takes a known policy.
  void imagine(int count, Rng& rng) {
    for (const int seat : {deals_.seat, deals_.rival()}) {
      const bool may_vary = known_[seat] != nullptr && (seat == deals_.seat || deals_.seats == seat_count);
      if (may_vary) deals_.hands[seat] = imagine_hands(rules_, deals_.hands[seat][0], count, rng);
    }
  }

  double total() && {
    for (int seat = 0; seat < deals_.seats; ++seat) reach_[seat].assign(deals_.hands[seat].size(), 1);
    const double before_deal = appraiser_.before_deal(betting_, deals_.seat);
    turn_up_board();
    luck_ = mean_value() - before_deal;
    for_each_move(hand_.betting, [&](const Betting&, Move move) {
      if (betting_.is_in(deals_.seat)) follow(move);  // nothing after its fold matters to it
    });

    // The last piece of luck is that of holding the real hands rather than the others that play alike.
    const double mean = mean_value();
    return luck_ + values_[deals_.index(0, 0)] - mean;
  }

 private:
  /// A sum over the deals, by their weights.
  struct Weighted {
    double value = 0;
    double weight = 0;
  };

  void follow(Move move) {
    const int actor = betting_.to_act();
    if (known_[actor] != nullptr) count_choice(actor, move);
    betting_.apply_recorded(move);
    if (deals_.board.size() == rules_.board_size(betting_.street()) || !betting_.is_in(deals_.seat)) return;
    const double before = mean_value();
    turn_up_board();
    luck_ += mean_value() - before;
  }

  void count_choice(int actor, Move made) {
    const std::vector<double> reach_before = reach_[actor];
    std::vector<double> reach_after;
    Weighted all;
    for (const MoveChances& option : options_of(actor)) {
      for (std::size_t hand = 0; hand < reach_before.size(); ++hand)
        reach_[actor][hand] = reach_before[hand] * option.by_hand[hand];
      const Weighted sum = weigh(betting_.after(option.move), actor);
      all.value += sum.value;
      all.weight += sum.weight;
      if (option.move != made || option.by_hand[0] == 0) continue;
      luck_ += sum.value / sum.weight;
      reach_after = reach_[actor];
    }
    if (reach_after.empty()) {
      throw BotFailure(actor, fmt::format("its traits promise a policy that depends on its view alone, but when asked "
                                          "again it gives no chance to its own {} after '{}'",
                                          action_name(made.action), betting_.history()));
    }
    luck_ -= all.value / all.weight;
    reach_[actor] = std::move(reach_after);
  }

  std::vector<MoveChances> options_of(int actor) {
    try {
      std::optional<RangeMoves>& policy = policies_[actor];
      if (!policy || asked_on_[actor] != betting_.street())
        policy.emplace(*known_[actor], betting_.street(), deals_.board, deals_.hands[actor]);
      asked_on_[actor] = betting_.street();
      return policy->moves(betting_);
    } catch (const Interrupted&) {
      throw;
    } catch (const std::exception& error) {
      throw BotFailure(actor, error.what());
    }
  }

  /// Shows the cards that are due, and forgets the hands that they, or the moves so far, rule out.
  void turn_up_board() {
    for (int street = 0; street <= betting_.street(); ++street) {
      // The cards of one street go in a standard order, like those of an imagined draw.
      deals_.board = deals_.board.with(hand_.cards.board.first(rules_.board_size(street)).set() - deals_.board.set());
    }
    for (int seat = 0; seat < deals_.seats; ++seat) {
      drop_impossible_hands(seat);
      policies_[seat].reset();
    }
    appraiser_.consider(deals_);
  }

  void drop_impossible_hands(int seat) {
    std::vector<CardSet>& hands = deals_.hands[seat];
    if (hands.size() == 1) return;
    const CardSet taken = deals_.certain();
    std::size_t kept = 0;
    for (std::size_t hand = 0; hand < hands.size(); ++hand) {
      if (reach_[seat][hand] == 0 || hands[hand].intersects(taken)) continue;
      hands[kept] = hands[hand];
      reach_[seat][kept] = reach_[seat][hand];
      ++kept;
    }
    hands.resize(kept);
    reach_[seat].resize(kept);
  }

  /// The deals at `betting`. The reach of `actor` counts too, even if it has the same hand in all of them.
  Weighted weigh(const Betting& betting, int actor) {
    appraiser_.appraise(betting, values_);
    const std::vector<double>& own_reach = reach_[deals_.seat];
    const bool is_bystander = actor != deals_.seat && actor != deals_.rival();
    Weighted sum;
    for (std::size_t rival = 0; rival < deals_.rival_hands().size(); ++rival) {
      const double others_reach = reach_[deals_.rival()][rival] * (is_bystander ? reach_[actor][0] : 1);
      if (others_reach == 0) continue;
      const CardSet rival_hand = deals_.rival_hands()[rival];
      for (std::size_t own = 0; own < own_reach.size(); ++own) {
        const double weight = deals_.own_hands()[own].intersects(rival_hand) ? 0 : others_reach * own_reach[own];
        sum.value += weight * values_[deals_.index(own, rival)];
        sum.weight += weight;
      }
    }
    return sum;
  }

  double mean_value() {
    const Weighted sum = weigh(betting_, deals_.seat);
    return sum.value / sum.weight;
  }

  const PlayedHand& hand_;
  const Rules& rules_;
  const Referee::Bots& known_;
  Appraiser& appraiser_;
  Betting betting_;
  ImaginedDeals deals_;
  BySeat<std::vector<double>> reach_;  // for each hand, the chance of the seat's moves so far
  BySeat<std::optional<RangeMoves>> policies_;
  BySeat<int> asked_on_{};     // the street of each of those
  std::vector<float> values_;  // of each deal, from the last `weigh`
  double luck_ = 0;
};

}  // namespace

VarianceReducer::VarianceReducer(const Rules& rules, ReductionSettings settings) : settings_(std::move(settings)) {
  if (settings_.imagined_hands < 1) fail("AIVAT needs at least one hand to average over");
  if (settings_.method != Reduction::none && !settings_.value) settings_.value = equilibrium_values(rules);
}

BySeat<double> VarianceReducer::payoffs(const PlayedHand& hand, const Referee::Bots& bots, Rng rng) const {
  BySeat<double> payoffs = hand.payoffs;
  if (settings_.method == Reduction::none) return payoffs;
  const Rules& rules = hand.betting.rules();
  Referee::Bots known{};
  for (int seat = 0; seat < rules.seats(); ++seat) {
    if (hand.cards.holes[seat].size() == 0) fail("the luck of a hand cannot be counted without every seat's cards");
    const bool is_known = bots[seat] != nullptr && bots[seat]->traits().has_fixed_policy();
    if (is_known && settings_.method == Reduction::aivat) known[seat] = bots[seat];
  }

  const auto luck_of = [&](int seat) {
    const Rng draws(rng.next());
    const std::unique_ptr<Appraiser> appraiser =
        settings_.value ? make_function_appraiser(rules, settings_.value, draws) : make_equity_appraiser(rules, draws);
    LuckCount count(hand, seat, known, *appraiser);
    count.imagine(settings_.imagined_hands, rng);
    return std::move(count).total();
  };
  if (rules.seats() == seat_count) {
    payoffs[0] -= luck_of(0);
    payoffs[1] = -payoffs[0];
  } else {
    for (int seat = 0; seat < rules.seats(); ++seat) payoffs[seat] -= luck_of(seat);
  }
  return payoffs;
}

BySeat<double> payoffs_without_all_in_luck(const PlayedHand& hand, Rng rng) {
  const Betting& betting = hand.betting;
  const Rules& rules = betting.rules();
  BySeat<double> payoffs = hand.payoffs;
  int last_street_played = 0;
  for_each_move(betting, [&](const Betting& state, Move) { last_street_played = state.street(); });
  if (!betting.showdown() || last_street_played == betting.street()) return payoffs;
  for (int seat = 0; seat < rules.seats(); ++seat) {
    if (betting.is_in(seat) && hand.cards.holes[seat].size() == 0) return payoffs;
  }

  const std::unique_ptr<Appraiser> appraiser = make_equity_appraiser(rules, rng);
  std::vector<float> value;
  for (int seat = 0; seat < rules.seats(); ++seat) {
    if (!betting.is_in(seat)) continue;
    ImaginedDeals deal = ImaginedDeals::only(hand.cards, seat, rules.seats());
    deal.board = hand.cards.board.first(rules.board_size(last_street_played));
    appraiser->consider(deal);
    appraiser->appraise(betting, value);
    payoffs[seat] = value[0];
  }
  return payoffs;
}

}  // namespace alphapo
