#include "alphapo/eval/review/hand_spot.h"

#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"

namespace alphapo::inline eval {
namespace {

constexpr int chips_a_blind = 100;
constexpr int usual_cap = 2;
constexpr int cap_in_limit = 4;
constexpr BetSize usual_bet{BetSize::Kind::pot_share, 0.66};
/// A bet outside these shares of the pot also gets the usual one beside it, so that its size is judged too.
constexpr double least_usual_share = 0.2;
constexpr double most_usual_share = 1.6;
/// Hands with less of the largest weight only slow the solver down.
constexpr double least_weight = 0.004;

}  // namespace

std::optional<StreetSpot> StreetSpot::of(const RecordedHand& hand, int street) {
  std::optional<Betting> start;
  for_each_move(hand.played.betting, [&](const Betting& state, Move /*move*/) {
    if (!start && state.street() == street) start = state;
  });
  if (!start || street == 0 || !start->rules().is_holdem() || !start->rules().allows_raises()) return std::nullopt;
  if (start->players_in() != seat_count || !start->is_legal(Action::raise)) return std::nullopt;
  return StreetSpot(hand, *start);
}

StreetSpot::StreetSpot(const RecordedHand& hand, Betting start) : hand_(&hand), start_(std::move(start)) {
  for (int turn = 0; turn < start_.seats(); ++turn) {
    const int seat = (start_.to_act() + turn) % start_.seats();
    if (start_.is_in(seat)) seats_.push_back(seat);
  }
  const Rules& rules = start_.rules();
  spot_.chips_a_unit = chips_a_blind;
  spot_.board = hand.played.cards.board.first(rules.board_size(start_.street()));
  spot_.pot = in_hundredths(start_.pot());
  spot_.stack = in_hundredths(std::min(start_.stack(seats_[0]), start_.stack(seats_[1])));
  spot_.cap = rules.structure == Structure::limit ? cap_in_limit : usual_cap;
  follow_moves();
  add_usual_sizes();
}

int StreetSpot::in_hundredths(int chips) const {
  const double hundredths = std::round(1.0 * chips * chips_a_blind / start_.rules().big_blind());
  return static_cast<int>(std::clamp<double>(hundredths, 1, Spot::most_chips));
}

/// A bet of more than the other player has counts as all-in, and a raise of it as a call.
void StreetSpot::follow_moves() {
  int level = 0;
  int last_raise = 1;
  int raises = 0;
  for_each_move(hand_->played.betting, [&](const Betting& state, Move move) {
    if (state.street() != start_.street()) return;
    if (move.action != Action::raise || level == spot_.stack) {
      words_.emplace_back(move.action == Action::fold ? "fold" : level > 0 ? "call" : "check");
      return;
    }
    const int to = std::min(std::max(in_hundredths(move.to - state.street_base()), level + last_raise), spot_.stack);
    last_raise = to - level;
    BetSizes& sizes = (level > 0 ? raises_ : bets_)[state.to_act() == seats_[0] ? 0 : 1];
    const BetSize size{BetSize::Kind::chips, 1.0 * last_raise / chips_a_blind};
    if (std::ranges::count(sizes, size) == 0) sizes.push_back(size);
    words_.push_back(fmt::format("{}:{}", level > 0 ? "raise" : "bet", 1.0 * to / chips_a_blind));
    level = to;
    spot_.cap = std::max(spot_.cap, ++raises);
  });
}

void StreetSpot::add_usual_sizes() {
  const Rules& rules = start_.rules();
  const bool is_limit = rules.structure == Structure::limit;
  const auto usual_on = [&](int street) {
    return is_limit ? BetSize{BetSize::Kind::chips, 1.0 * in_hundredths(rules.streets[street].bet_size) / chips_a_blind}
                    : usual_bet;
  };
  const BetSize usual_raise = is_limit ? BetSize{BetSize::Kind::least} : BetSize{BetSize::Kind::pot_share, 0.7};
  for (int player = 0; player < seat_count; ++player) {
    const double share = bets_[player].empty() ? 0 : bets_[player][0].amount * chips_a_blind / spot_.pot;
    if (share < least_usual_share || share > most_usual_share) bets_[player].push_back(usual_on(start_.street()));
    if (raises_[player].empty()) raises_[player].push_back(usual_raise);
  }

  const std::array first_bets{&spot_.flop_bets, &spot_.turn_bets, &spot_.river_bets};
  const std::array second_bets{&spot_.second.flop_bets, &spot_.second.turn_bets, &spot_.second.river_bets};
  for (int street = 1; street < max_streets; ++street) *first_bets[street - 1] = {usual_on(street)};
  *first_bets[start_.street() - 1] = bets_[0];
  *second_bets[start_.street() - 1] = bets_[1];
  spot_.raises = raises_[0];
  spot_.second.raises = raises_[1];
}

Spot StreetSpot::spot(const CoachRanges& ranges) const {
  Spot spot = spot_;
  for (int player = 0; player < seat_count; ++player) {
    Range& range = spot.ranges[player] = ranges.of(seats_[player]);
    const double largest = std::ranges::max(range.weights);
    for (double& weight : range.weights) weight = weight < least_weight * largest ? 0 : weight / largest;
    const CardSet held = hand_->played.cards.holes[seats_[player]].set();
    if (!held.empty()) range.weights[hole_index(held)] = std::max(range.weights[hole_index(held)], least_weight);
  }
  return spot;
}

}  // namespace alphapo::inline eval

namespace alphapo {

Spot spot_of_hand(const RecordedHand& hand, int street, Bot& coach) {
  const std::optional<StreetSpot> found = StreetSpot::of(hand, street);
  if (!found) fail("the {} of that hand was not played by just two players with chips left", street_name(street));
  if (!coach.traits().has_fixed_policy()) fail("only a coach with a fixed policy has ranges");
  CoachRanges ranges(hand, coach);
  ranges.catch_up(found->start());
  return found->spot(ranges);
}

}  // namespace alphapo
