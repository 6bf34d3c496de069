#include "alphapo/eval/reduction.h"

#include <algorithm>
#include <optional>

#include "alphapo/base/detail/fail.h"
#include "alphapo/eval/luck/imagination.h"

namespace alphapo {
namespace {

// How many boards AIVAT imagines when a street begins, by the size of the pot.
constexpr int blinds_for_a_board = 3;
constexpr int fewest_imagined_boards = 6;
constexpr int most_imagined_boards = 24;

/// Follows one hand for one seat, and adds up its luck: at each deal of cards, and at each move of a known policy, the
/// value after what did happen less the mean value over what might have. Each such term averages zero.
class LuckCount {
 public:
  /// `known` holds the bots whose policies may be asked.
  LuckCount(const PlayedHand& hand, int seat, const Referee::Bots& known, Appraiser& appraiser, int imagined_hands,
            Rng& rng)
      : hand_(hand),
        rules_(hand.betting.rules()),
        seat_(seat),
        known_(known),
        appraiser_(appraiser),
        imagined_hands_(imagined_hands),
        rng_(rng),
        betting_(rules_) {}

  double total() && {
    // At a larger table it is not yet clear who the rival will be.
    imagine(rules_.seats() == seat_count ? first_known_rival() : std::nullopt);
    const double before_deal = appraiser_.before_deal(betting_, seat_);
    board_ = board_now();
    imagination_->show(board_);
    luck_ = mean_value() - before_deal;
    for_each_move(hand_.betting, [&](const Betting&, Move move) {
      if (betting_.is_in(seat_)) follow(move);  // nothing after its fold matters to it
    });

    // The last piece of luck is that of holding the real hands rather than the others that play alike.
    const double mean = mean_value();
    return luck_ + imagination_->real_value(betting_) - mean;
  }

 private:
  /// Lets the seat and this rival hold other hands. That takes a known policy.
  void imagine(std::optional<int> rival) {
    rival_ = rival;
    ImaginedDeals deals = ImaginedDeals::only(hand_.cards, seat_, rules_.seats());
    const auto vary = [&](int seat) {
      deals.hands[seat] = imagine_draws(rules_.deck(), deals.hands[seat][0], imagined_hands_, rng_);
    };
    if (known_[seat_] != nullptr) vary(seat_);
    if (rival) {
      deals.rival = *rival;
      vary(*rival);
    }
    imagination_.emplace(std::move(deals), known_, appraiser_);
  }

  std::optional<int> first_known_rival() const {
    for (int step = 1; step < rules_.seats(); ++step) {
      const int other = (seat_ + step) % rules_.seats();
      if (betting_.is_in(other) && known_[other] != nullptr) return other;
    }
    return std::nullopt;
  }

  void follow(Move move) {
    luck_ += imagination_->observe(betting_, move);
    betting_.apply_recorded(move);
    if (board_.size() == rules_.board_size(betting_.street()) || !betting_.is_in(seat_)) return;
    const double before = mean_value();
    if (!betting_.finished()) {
      choose_rival();
      luck_ += luck_of_next_betting();
    }
    board_ = board_now();
    imagination_->show(board_);
    luck_ += mean_value() - before;
  }

  /// The appraiser knows what the next cards do to a showdown, but not how the bots will bet on them. That matters as
  /// much as the pot is large, so a larger pot is worth a look at more of the cards that might have come.
  double luck_of_next_betting() {
    const int count = std::min(betting_.pot() / (blinds_for_a_board * rules_.big_blind()), most_imagined_boards);
    if (count < fewest_imagined_boards) return 0;
    return imagination_->luck_of_betting_on(board_now().set() - board_.set(), betting_, count, rng_);
  }

  /// The moves alone decide who that is. So the means before and after a change are both fair guesses at the value of
  /// the real deal, and their difference averages zero too.
  void choose_rival() {
    const std::optional<int> rival = first_known_rival();
    if (!rival || rival == rival_) return;
    imagine(rival);  // afresh, since the hands that were dropped would tell what the new rival holds
    imagination_->catch_up(betting_, board_);
  }

  /// With the cards that the betting calls for.
  CardList board_now() const {
    CardList board;
    for (int street = 0; street <= betting_.street(); ++street) {
      // The cards of one street go in a standard order, like those of an imagined draw.
      board = board.with(hand_.cards.board.first(rules_.board_size(street)).set() - board.set());
    }
    return board;
  }

  double mean_value() { return imagination_->mean_value(betting_); }

  const PlayedHand& hand_;
  const Rules& rules_;
  int seat_;
  const Referee::Bots& known_;
  Appraiser& appraiser_;
  int imagined_hands_;
  Rng& rng_;
  Betting betting_;
  CardList board_;
  std::optional<int> rival_;  // whose hand is imagined too
  std::optional<Imagination> imagination_;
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
    return LuckCount(hand, seat, known, *appraiser, settings_.imagined_hands, rng).total();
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
