#include "alphapo/eval/local_response.h"

#include <cassert>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/detail/range_tracker.h"
#include "alphapo/bot/referee.h"
#include "alphapo/eval/luck/pot_shares.h"
#include "alphapo/eval/response/policy_probe.h"
#include "alphapo/poker/detail/combinations.h"
#include "alphapo/poker/pots.h"

namespace alphapo {
namespace {

/// The raises that it tries, as shares of the pot. The first and the last are cut to the least raise and to all-in.
constexpr std::array raise_shares{0.0, 0.25, 0.4, 0.6, 0.8, 1.0, 1.5, 2.0, 4.0, 1e9};
constexpr int most_runouts = 300;

/// What a seat would put in, and what the pot would be, if it made a move and both players then called down.
struct CallDown {
  CallDown(const Betting& betting, Move move) {
    const int seat = betting.to_act();
    const Betting called = called_down(betting.after(move));
    const Pots pots(called);
    cost = called.committed(seat) - pots.uncalled(seat) - betting.committed(seat);
    pot = pots.pots()[0].chips;
  }

  /// What that gains over giving up at once.
  double value(double share) const { return share * pot - cost; }

  int cost = 0;
  int pot = 0;
};

std::vector<double> fold_chances(const RangeMoves& policy, const Betting& betting) {
  std::vector<double> chances;
  for (const ActionMix& mix : policy.mixes(betting)) chances.push_back(mix.fold);
  return chances;
}

/// How a bot answers raises before there is a board. The same few come up in every hand, so its answers are kept.
class OpeningFolds {
 public:
  explicit OpeningFolds(Bot& bot) : bot_(bot) {}

  /// The chance that each of `hands` folds. They must be in the order of `for_each_combination`.
  std::vector<double> chances(const Betting& raised, const std::vector<CardSet>& hands) {
    const std::vector<double>& of_all = for_all_hands(raised);
    std::vector<double> chances;
    for (std::size_t place = 0; chances.size() < hands.size(); ++place) {
      assert(place < all_hands_.size());
      if (all_hands_[place] == hands[chances.size()]) chances.push_back(of_all[place]);
    }
    return chances;
  }

 private:
  static constexpr std::size_t most_kept = 1000;  // 10 MB in hold'em

  /// The betting, the pot and the stacks. A table may change its stacks and blinds from hand to hand.
  using Situation = std::tuple<std::string, int, int, int>;

  const std::vector<double>& for_all_hands(const Betting& raised) {
    if (!policy_) {
      const Rules& rules = raised.rules();
      for_each_combination(rules.deck(), rules.hole_cards, [&](CardSet hand) { all_hands_.push_back(hand); });
      policy_.emplace(bot_, 0, CardList(), all_hands_);
    }
    if (kept_.size() > most_kept) kept_.clear();
    std::vector<double>& kept = kept_[Situation(raised.history(), raised.pot(), raised.stack(0), raised.stack(1))];
    if (kept.empty()) kept = fold_chances(*policy_, raised);
    return kept;
  }

  Bot& bot_;
  std::vector<CardSet> all_hands_;
  std::optional<RangeMoves> policy_;
  std::map<Situation, std::vector<double>> kept_;
};

class LocalResponse final : public Bot {
 public:
  LocalResponse(std::unique_ptr<Bot> target, int first_street)
      : target_(std::move(target)), opening_folds_(*target_), first_street_(first_street) {}

  BotTraits traits() const override { return {.depends_on_view_alone = false, .any_structure = true}; }

  void begin_hand(const HandStart& start) override {
    const Rules& rules = start.view.betting.rules();
    rng_ = Rng(start.seed);
    std::vector<CardSet> hands;
    for_each_combination(rules.deck() - start.view.hole, rules.hole_cards,
                         [&](CardSet hand) { hands.push_back(hand); });
    range_.emplace(*target_, seat_bit(target_seat(start.view)), std::move(hands));
    street_ = -1;
    moves_seen_ = 0;
  }

  ActionMix act(const View& view) override {
    chosen_ = Action::call;
    if (view.betting.street() >= first_street_) {
      catch_up(view);
      chosen_ = best_move(view);
    }
    return ActionMix::always(chosen_.action, view.betting);
  }

  RaiseSizes raise_sizes(const View& /*view*/) override { return {{chosen_.to}}; }

 private:
  static int target_seat(const View& view) { return 1 - view.seat; }

  /// Takes in the target's moves since it last looked.
  void catch_up(const View& view) {
    int moves = 0;
    for_each_move(view.betting, [&](const Betting& state, Move move) {
      if (moves++ < moves_seen_ || state.to_act() == view.seat) return;
      move_on_to(state, view);
      if (!range_->observe(state, move, view.board))
        fail("its target made a move after '{}' that its policy rules out", state.history());
    });
    moves_seen_ = moves;
    move_on_to(view.betting, view);
  }

  /// On a new street, drops the hands that the target cannot hold.
  void move_on_to(const Betting& state, const View& view) {
    if (state.street() == street_) return;
    street_ = state.street();
    range_->drop_impossible(view.board.set());
    losses_.clear();
  }

  /// The target's share of the pot at a showdown, with each of its hands.
  const std::vector<float>& losses(const View& view) {
    if (!losses_.empty()) return losses_;
    ImaginedDeals deals{.seat = target_seat(view), .rival = view.seat, .seats = seat_count, .board = view.board};
    deals.hands[deals.seat] = range_->hands();
    deals.hands[view.seat] = {view.hole};
    losses_ = PotShares(view.betting.rules(), deals, most_runouts, rng_).among(view.betting.seats_in());
    return losses_;
  }

  /// Values are gains over a fold, summed over the target's range. A tie goes to the smallest raise.
  Move best_move(const View& view) {
    const Betting& betting = view.betting;
    Move best = Action::call;
    double best_value = value_of(view, Action::call);
    if (best_value < 0 && betting.is_legal(Action::fold)) {
      best = Action::fold;
      best_value = 0;
    }
    if (!betting.is_legal(Action::raise)) return best;
    int tried = 0;
    for (const double share : raise_shares) {
      const Move raise(Action::raise, betting.raise_to_share_of_pot(share));
      if (std::exchange(tried, raise.to) == raise.to) continue;
      const double value = value_of(view, raise);
      if (value > best_value || (value == best_value && best.action != Action::raise)) {
        best = raise;
        best_value = value;
      }
    }
    return best;
  }

  /// The chance that the target folds next, with each of its hands. Only a raise can make it fold.
  std::vector<double> folds_to(const View& view, Move move) {
    const std::vector<CardSet>& hands = range_->hands();
    if (move.action != Action::raise) return std::vector<double>(hands.size());
    const Betting raised = view.betting.after(move);
    if (view.betting.street() == 0 && view.board.size() == 0) return opening_folds_.chances(raised, hands);
    return fold_chances(range_->policy(view.betting, view.board), raised);
  }

  double value_of(const View& view, Move move) {
    const std::vector<double>& reach = range_->reach(target_seat(view));
    const CallDown called(view.betting, move);
    const std::vector<double> folding = folds_to(view, move);
    const std::vector<float>& lost = losses(view);
    double value = 0;
    for (std::size_t hand = 0; hand < reach.size(); ++hand) {
      const double folds = folding[hand];
      value += reach[hand] * (folds * view.betting.pot() + (1 - folds) * called.value(1 - lost[hand]));
    }
    return value;
  }

  std::unique_ptr<Bot> target_;
  OpeningFolds opening_folds_;
  int first_street_;
  Rng rng_{0};
  std::optional<RangeTracker<double>> range_;  // the target's
  std::vector<float> losses_;
  int street_ = -1;  // on which hands were last dropped
  int moves_seen_ = 0;
  Move chosen_;
};

}  // namespace

Player local_best_response(const Player& target, const Rules& rules, int first_street) {
  rules.validate();
  if (rules.seats() != seat_count) fail("a local best response is for two seats, and this game has {}", rules.seats());
  if (first_street < 0 || first_street >= rules.street_count())
    fail("{} has only {} street(s), so a response cannot start on street {}", rules.name, rules.street_count(),
         first_street + 1);
  Referee::admit(*target.make(), target.name, rules);
  probe_policy(target, rules);
  return {std::string(local_response_name),
          [=] { return std::make_unique<LocalResponse>(target.make(), first_street); }};
}

}  // namespace alphapo
