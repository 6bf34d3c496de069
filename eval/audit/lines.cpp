#include "alphapo/eval/audit/lines.h"

#include <cmath>

namespace alphapo::inline eval {
namespace {

constexpr int tries_for_a_line = 60;
/// How many wanted decisions a line passes over, each as likely as the others. Play seldom gets to the later ones.
constexpr std::array<int, 6> decisions_to_pass{0, 0, 0, 1, 2, 3};
constexpr double chance_of_folding = 0.65;  // while more than two are in

/// A number between two others, as likely in one factor of two as in another.
double draw_by_ratio(double low, double high, Rng& rng) { return low * std::pow(high / low, rng.uniform()); }

/// An all-in ends the betting, so it waits for the street of the decision.
int draw_raise_total(const Betting& betting, bool is_final_street, Rng& rng) {
  enum Size { least, all_in, nearly_all_in, count = 8 };  // the other five are shares of the pot
  constexpr double least_share = 0.15;
  const LegalMoves legal = betting.legal();
  const auto size = static_cast<int>(rng.below(count));
  if (size == least) return legal.min_raise_to;
  if (size == all_in && is_final_street) return legal.max_raise_to;
  if (size == nearly_all_in) {
    const int left_behind = 1 + static_cast<int>(draw_by_ratio(0.005, 0.15, rng) * legal.max_raise_to);
    return std::max(legal.min_raise_to, legal.max_raise_to - left_behind);
  }
  return betting.raise_to_share_of_pot(draw_by_ratio(least_share, is_final_street ? 6 : 1.5, rng));
}

Move draw_line_move(const Betting& betting, bool is_final_street, double aggression, Rng& rng) {
  constexpr double final_aggression = 0.5;
  const bool may_fold = betting.players_in() > seat_count && betting.is_legal(Action::fold);
  if (may_fold && rng.uniform() < chance_of_folding) return Action::fold;
  const bool raises = rng.uniform() < (is_final_street ? final_aggression : aggression);
  if (!raises || !betting.is_legal(Action::raise)) return Action::call;
  return {Action::raise, draw_raise_total(betting, is_final_street, rng)};
}

}  // namespace

std::optional<Betting> draw_line(const Rules& rules, int street, LineTest wanted, Rng& rng) {
  constexpr double most_aggression = 0.7;
  const int most_passed = decisions_to_pass[rng.below(decisions_to_pass.size())];
  for (int attempt = 0; attempt < tries_for_a_line; ++attempt) {
    // Short stacks have no long lines, so later attempts ask for less.
    int to_pass = most_passed - (most_passed + 1) * attempt / tries_for_a_line;
    const double aggression = most_aggression * rng.uniform();
    for (Betting betting(rules); !betting.finished() && betting.street() <= street;) {
      const bool is_final_street = betting.street() == street;
      if (is_final_street && wanted(betting) && to_pass-- == 0) return betting;
      betting.apply(draw_line_move(betting, is_final_street, aggression, rng));
    }
  }
  return std::nullopt;
}

double price_of_call(const Betting& betting) {
  const int call = betting.to_call();
  const int own = betting.committed(betting.to_act()) + call;
  double pot = call;
  for (int seat = 0; seat < betting.seats(); ++seat) pot += std::min(betting.committed(seat), own);
  return call / pot;
}

}  // namespace alphapo::inline eval
