#include <map>
#include <optional>

#include "alphapo/eval/luck/appraiser.h"
#include "alphapo/eval/luck/exact_shares.h"
#include "alphapo/eval/luck/pot_shares.h"
#include "alphapo/poker/pots.h"

namespace alphapo::inline eval {
namespace {

/// What a player is expected to put in on each street that has had no bet yet: in limit a share of the street's bet,
/// and otherwise a share of the pot. Both were fitted on matches of the built-in bots.
constexpr double likely_bets_a_street = 0.45;
constexpr double likely_share_of_pot = 0.2;

/// The errors of a sample of runouts average out over the imagined deals, so one deal alone needs a larger one.
constexpr int runouts_for_one_deal = 1000;
constexpr int runouts_for_many_deals = 64;

/// The further chips that each player who stays is likely to put in, beyond those of `called`.
double likely_further_bets(const Betting& betting, const Betting& called, int seat) {
  if (betting.finished()) return 0;
  const Rules& rules = betting.rules();
  double further = 0;
  const int first_unbet = betting.street() + (betting.raises() > 0 ? 1 : 0);
  for (int street = first_unbet; street < rules.street_count(); ++street) {
    if (rules.streets[street].max_raises == 0) continue;
    const double pot = called.pot() + seat_count * further;
    further += rules.structure == Structure::limit ? likely_bets_a_street * rules.streets[street].bet_size
                                                   : likely_share_of_pot * pot;
  }
  int deepest_rival = 0;
  for (int other = 0; other < betting.seats(); ++other) {
    if (other != seat && betting.is_in(other)) deepest_rival = std::max(deepest_rival, called.stack(other));
  }
  return std::min<double>(further, std::min(called.stack(seat), deepest_rival));
}

/// In limit a bet counts as called from the moment that it is made. A large raise seldom is, so there the player who
/// faces it is taken to fold just often enough to make a bluff break even.
double chance_of_fold(const Betting& betting) {
  if (betting.rules().structure == Structure::limit || betting.finished() || betting.raises() == 0) return 0;
  return static_cast<double>(betting.to_call()) / betting.pot();
}

/// A seat's value as some sure chips, and its shares of some pots. Equity does not change on average when cards are
/// dealt, so any value of this form is consistent.
struct Stakes {
  struct Share {
    double chips;
    SeatSet contenders;
  };

  Stakes(const Betting& betting, int seat) {
    const double folds = chance_of_fold(betting);
    add_called_down(betting, seat, 1 - folds);
    if (folds > 0) add_called_down(betting.after(Action::fold), seat, folds);
  }

  void add_called_down(const Betting& betting, int seat, double chance) {
    const Betting called = called_down(betting);
    const Pots pots(called);
    sure += chance * (pots.uncalled(seat) - called.committed(seat));
    for (const Pot& pot : pots.pots()) add(chance * pot.chips, pot.contenders, seat);

    // Later bets mostly pass between two players, and the more are still in, the less likely is this seat to be one of
    // them. On average nobody gains by those bets.
    const int rivals = std::max(1, betting.players_in() - 1);
    const double later_pot = chance * seat_count * likely_further_bets(betting, called, seat) / rivals;
    if (betting.is_in(seat)) sure -= later_pot / betting.players_in();
    add(later_pot, betting.seats_in(), seat);
  }

  void add(double chips, SeatSet contenders, int seat) {
    if (contenders == seat_bit(seat)) {
      sure += chips;
    } else if ((contenders & seat_bit(seat)) != 0 && chips > 0) {
      if (shares.empty() || shares.back().contenders != contenders) shares.push_back({0, contenders});
      shares.back().chips += chips;
    }
  }

  double sure = 0;
  std::vector<Share> shares;
};

class EquityAppraiser final : public Appraiser {
 public:
  EquityAppraiser(const Rules& rules, Rng rng) : rules_(rules), rng_(rng) {}

  double before_deal(const Betting& betting, int seat) override {
    const Stakes stakes(betting, seat);
    double value = stakes.sure;
    for (const Stakes::Share& share : stakes.shares) value += share.chips / std::popcount(share.contenders);
    return value;
  }

  void consider(const ImaginedDeals& deals) override {
    deals_ = &deals;
    shares_.emplace(rules_, deals, deals.count() == 1 ? runouts_for_one_deal : runouts_for_many_deals, rng_);
  }

  void appraise(const Betting& betting, std::vector<float>& values) override {
    const Stakes stakes(betting, deals_->seat);
    values.assign(deals_->count(), static_cast<float>(stakes.sure));
    for (const Stakes::Share& share : stakes.shares) {
      const std::vector<float>& equities = shares_->among(share.contenders);
      const auto chips = static_cast<float>(share.chips);
      for (std::size_t deal = 0; deal < values.size(); ++deal) values[deal] += chips * equities[deal];
    }
  }

 private:
  const Rules& rules_;
  Rng rng_;
  const ImaginedDeals* deals_ = nullptr;
  std::optional<PotShares> shares_;
};

}  // namespace

std::unique_ptr<Appraiser> make_equity_appraiser(const Rules& rules, Rng rng) {
  return std::make_unique<EquityAppraiser>(rules, rng);
}

BySeat<double> exact_luck_of_holes(const Rules& rules, const BySeat<CardList>& holes) {
  const Betting start(rules);
  std::map<SeatSet, BySeat<double>> shares_among;
  BySeat<double> luck{};
  for (int seat = 0; seat < rules.seats(); ++seat) {
    const Stakes stakes(start, seat);
    for (const Stakes::Share& share : stakes.shares) {
      const auto [entry, is_new] = shares_among.try_emplace(share.contenders);
      if (is_new) entry->second = exact_shares(rules, {holes}, share.contenders);
      luck[seat] += share.chips * (entry->second[seat] - 1.0 / std::popcount(share.contenders));
    }
  }
  if (rules.seats() == seat_count) luck[1] = -luck[0];
  return luck;
}

}  // namespace alphapo::inline eval
