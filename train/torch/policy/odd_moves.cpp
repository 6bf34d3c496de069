#include "alphapo/train/torch/policy/odd_moves.h"

#include "alphapo/model/detail/policy_inputs.h"
#include "alphapo/train/torch/policy/curriculum.h"

namespace alphapo::inline train {
namespace {

constexpr double share_of_odd_raises = 0.3;
constexpr double raise_spread = 1.3;
constexpr double share_of_near_all_ins = 0.05;
constexpr double most_left_behind = 0.2;  // as a share of the all-in

Move nearly_all_in(const LegalMoves& legal, Rng& rng) {
  const double left_behind = legal.max_raise_to * factor_between(most_left_behind / 100, most_left_behind, rng);
  return {Action::raise, std::max(legal.min_raise_to, legal.max_raise_to - static_cast<int>(left_behind))};
}

Move draw_odd_move(const Betting& betting, double aggression, Rng& rng) {
  constexpr double chance_of_folding = 0.6;  // while more than two are in
  constexpr double chance_of_all_in = 0.2;   // for a raise, and as much again for nearly all-in
  constexpr double least_share = 0.05;
  constexpr double most_share = 4;
  const bool may_fold = betting.players_in() > seat_count && betting.is_legal(Action::fold);
  if (may_fold && rng.uniform() < chance_of_folding) return Action::fold;
  if (!betting.is_legal(Action::raise) || rng.uniform() >= aggression) return Action::call;
  const double size = rng.uniform();
  if (size < chance_of_all_in) return {Action::raise, betting.legal().max_raise_to};
  if (size < 2 * chance_of_all_in) return nearly_all_in(betting.legal(), rng);
  return {Action::raise, betting.raise_to_share_of_pot(factor_between(least_share, most_share, rng))};
}

}  // namespace

Move with_some_odd_sizes(const Betting& betting, const MoveMenu& menu, int output, Rng& rng) {
  if (output == MoveMenu::all_in && rng.uniform() < share_of_near_all_ins) return nearly_all_in(betting.legal(), rng);
  const bool has_size = output >= MoveMenu::first_raise && output < MoveMenu::all_in;
  if (!has_size || rng.uniform() >= share_of_odd_raises) return menu.move(output);
  const double share = MoveMenu::shares[output - MoveMenu::first_raise];
  return {Action::raise, betting.raise_to_share_of_pot(share * factor_between(1 / raise_spread, raise_spread, rng))};
}

void play_odd_opening(Betting& betting, Rng& rng) {
  constexpr int most_moves_past_a_round = 9;
  constexpr double most_aggression = 0.8;
  const double aggression = most_aggression * rng.uniform();
  for (auto moves = 1 + rng.below(betting.seats() + most_moves_past_a_round); moves > 0; --moves) {
    Betting next = betting.after(draw_odd_move(betting, aggression, rng));
    if (next.finished()) return;
    betting = std::move(next);
  }
}

void play_oddly_to_the_end(Betting& betting, Rng& rng) {
  constexpr double most_aggression = 0.6;
  constexpr double final_aggression = 0.7;
  constexpr double chance_of_going_on = 0.3;  // past a raise on the last street
  constexpr int most_moves = 60;              // with those that are taken back
  const double aggression = most_aggression * rng.uniform();
  for (int moves = 0; moves < most_moves; ++moves) {
    const bool is_last_street = betting.street() + 1 == betting.rules().street_count();
    if (is_last_street && betting.raises() > 0 && rng.uniform() >= chance_of_going_on) return;
    Betting next = betting.after(draw_odd_move(betting, is_last_street ? final_aggression : aggression, rng));
    const bool is_early_all_in = !is_last_street && next.is_all_in(betting.to_act());
    if (!next.finished() && !is_early_all_in) betting = std::move(next);
  }
}

float boost_of_all_in(const Betting& betting) {
  // In pots. The network has an input that rises between the same two sizes.
  constexpr double large = 9;
  constexpr double huge = 15;
  constexpr double full_boost = 14;
  return static_cast<float>(full_boost * std::clamp((largest_raise_in_pots(betting) - large) / (huge - large), 0., 1.));
}

}  // namespace alphapo::inline train
