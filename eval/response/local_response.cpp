#include "alphapo/eval/local_response.h"

#include <optional>

#include "alphapo/base/detail/fail.h"
#include "alphapo/bot/detail/range_moves.h"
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

class LocalResponse final : public Bot {
 public:
  LocalResponse(std::unique_ptr<Bot> target, int first_street)
      : target_(std::move(target)), first_street_(first_street) {}

  BotTraits traits() const override { return {.depends_on_view_alone = false, .any_structure = true}; }

  void begin_hand(const HandStart& start) override {
    const Rules& rules = start.view.betting.rules();
    rng_ = Rng(start.seed);
    range_.clear();
    for_each_combination(rules.deck() - start.view.hole, rules.hole_cards,
                         [&](CardSet hand) { range_.push_back(hand); });
    reach_.assign(range_.size(), 1);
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
  /// Takes in the target's moves since it last looked, by Bayes' rule.
  void catch_up(const View& view) {
    int moves = 0;
    for_each_move(view.betting, [&](const Betting& state, Move move) {
      if (moves++ < moves_seen_ || state.to_act() == view.seat) return;
      move_on_to(state, view);
      const std::vector<MoveChances> options = policy_->moves(state);
      const auto made = std::ranges::find(options, move, &MoveChances::move);
      if (made == options.end()) fail("its target made a move after '{}' that its policy rules out", state.history());
      for (std::size_t hand = 0; hand < range_.size(); ++hand) reach_[hand] *= made->by_hand[hand];
    });
    moves_seen_ = moves;
    move_on_to(view.betting, view);
  }

  /// On a new street, drops the hands that the target cannot hold, and asks about the rest.
  void move_on_to(const Betting& state, const View& view) {
    if (state.street() == street_) return;
    street_ = state.street();
    std::size_t kept = 0;
    for (std::size_t hand = 0; hand < range_.size(); ++hand) {
      if (reach_[hand] == 0 || range_[hand].intersects(view.board.set())) continue;
      range_[kept] = range_[hand];
      reach_[kept] = reach_[hand];
      ++kept;
    }
    range_.resize(kept);
    reach_.resize(kept);
    policy_.emplace(*target_, street_, view.board.first(state.rules().board_size(street_)), range_);
    losses_.clear();
  }

  /// The target's share of the pot at a showdown, with each of its hands.
  const std::vector<float>& losses(const View& view) {
    if (!losses_.empty()) return losses_;
    ImaginedDeals deals{.seat = 1 - view.seat, .seats = seat_count, .board = view.board};
    deals.hands[deals.seat] = range_;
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

  double value_of(const View& view, Move move) {
    const Betting next = view.betting.after(move);
    const CallDown called(view.betting, move);
    const std::vector<ActionMix> answers =
        move.action == Action::raise ? policy_->mixes(next) : std::vector<ActionMix>(range_.size());
    const std::vector<float>& lost = losses(view);
    double value = 0;
    for (std::size_t hand = 0; hand < range_.size(); ++hand) {
      const double folds = answers[hand].fold;
      value += reach_[hand] * (folds * view.betting.pot() + (1 - folds) * called.value(1 - lost[hand]));
    }
    return value;
  }

  std::unique_ptr<Bot> target_;
  int first_street_;
  Rng rng_{0};
  std::vector<CardSet> range_;
  std::vector<double> reach_;  // for each hand of the range, the chance of the target's moves
  std::vector<float> losses_;
  std::optional<RangeMoves> policy_;
  int street_ = -1;  // that `policy_` is for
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
  return {"local-best-response", [=] { return std::make_unique<LocalResponse>(target.make(), first_street); }};
}

}  // namespace alphapo
