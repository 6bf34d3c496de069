#include "alphapo/eval/reduction.h"

#include <algorithm>
#include <optional>
#include <span>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/detail/range_tracker.h"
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
    for (int seat = 0; seat < deals_.seats; ++seat) {
      if (known_[seat] != nullptr) ranges_[seat].emplace(*known_[seat], seat_bit(seat), deals_.hands[seat]);
    }
    const double before_deal = appraiser_.before_deal(betting_, deals_.seat);
    turn_up_board();
    luck_ = mean_value() - before_deal;
    for_each_move(hand_.betting, [&](const Betting&, Move move) {
      if (betting_.is_in(deals_.seat)) follow(move);  // nothing after its fold matters to it
    });

    // The last piece of luck is that of holding the real hands rather than the others that play alike.
    const double mean = mean_value();
    return luck_ + values_[deals_.index(real_hand, real_hand)] - mean;
  }

 private:
  static constexpr std::size_t real_hand = 0;

  /// A sum over the deals, by their weights.
  struct Weighted {
    double mean() const { return value / weight; }

    double value = 0;
    double weight = 0;
  };

  void follow(Move move) {
    const int actor = betting_.to_act();
    if (ranges_[actor]) count_choice(*ranges_[actor], move);
    betting_.apply_recorded(move);
    if (deals_.board.size() == rules_.board_size(betting_.street()) || !betting_.is_in(deals_.seat)) return;
    const double before = mean_value();
    turn_up_board();
    luck_ += mean_value() - before;
  }

  /// Counts the luck of a move that was drawn from a known policy, and narrows that player's range by it.
  void count_choice(RangeTracker<double>& range, Move move) {
    const int actor = betting_.to_act();
    const std::vector<MoveChances> options = options_of(range);
    const auto made = std::ranges::find(options, move, &MoveChances::move);
    if (made == options.end() || made->by_hand[real_hand] == 0) {
      throw BotFailure(actor, fmt::format("its traits promise a policy that depends on its view alone, but when asked "
                                          "again it gives no chance to its own {} after '{}'",
                                          action_name(move.action), betting_.history()));
    }
    Weighted all;
    for (const MoveChances& option : options) {
      const Weighted sum = weigh(betting_.after(option.move), actor, range.reach_after(actor, option));
      all.value += sum.value;
      all.weight += sum.weight;
      if (option.move == move) luck_ += sum.mean();
    }
    luck_ -= all.mean();
    range.observe(actor, *made);
  }

  std::vector<MoveChances> options_of(RangeTracker<double>& range) const {
    try {
      return range.policy(betting_, deals_.board).moves(betting_);
    } catch (const Interrupted&) {
      throw;
    } catch (const std::exception& error) {
      throw BotFailure(betting_.to_act(), error.what());
    }
  }

  /// Shows the cards that are due, and forgets the hands that they, or the moves so far, rule out.
  void turn_up_board() {
    for (int street = 0; street <= betting_.street(); ++street) {
      // The cards of one street go in a standard order, like those of an imagined draw.
      deals_.board = deals_.board.with(hand_.cards.board.first(rules_.board_size(street)).set() - deals_.board.set());
    }
    for (int seat = 0; seat < deals_.seats; ++seat) {
      std::optional<RangeTracker<double>>& range = ranges_[seat];
      if (!range || range->hands().size() == 1) continue;  // the cards of a lone hand are among the certain ones
      range->drop_impossible(deals_.certain());
      deals_.hands[seat] = range->hands();
    }
    appraiser_.consider(deals_);
  }

  /// For each of a seat's hands, the chance of its moves so far. Those of an unknown policy count as certain.
  std::span<const double> reach_of(int seat) const {
    static constexpr std::array certain{1.0};
    const std::optional<RangeTracker<double>>& range = ranges_[seat];
    if (!range) return certain;
    return range->reach(seat);
  }

  /// The deals at `betting`, if `actor` had this reach. It counts even if that seat has the same hand in all of them.
  Weighted weigh(const Betting& betting, int actor, std::span<const double> actor_reach) {
    appraiser_.appraise(betting, values_);
    const std::span<const double> own_reach = actor == deals_.seat ? actor_reach : reach_of(deals_.seat);
    const std::span<const double> rival_reach = actor == deals_.rival() ? actor_reach : reach_of(deals_.rival());
    const bool is_bystander = actor != deals_.seat && actor != deals_.rival();
    const double bystander_reach = is_bystander ? actor_reach[real_hand] : 1;
    Weighted sum;
    for (std::size_t rival = 0; rival < rival_reach.size(); ++rival) {
      const double others_reach = rival_reach[rival] * bystander_reach;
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

  double mean_value() { return weigh(betting_, deals_.seat, reach_of(deals_.seat)).mean(); }

  const PlayedHand& hand_;
  const Rules& rules_;
  const Referee::Bots& known_;
  Appraiser& appraiser_;
  Betting betting_;
  ImaginedDeals deals_;
  BySeat<std::optional<RangeTracker<double>>> ranges_;  // of the known policies, over the hands of `deals_`
  std::vector<float> values_;                           // of each deal, from the last `weigh`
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

}  // namespace alphapo
