#include <cmath>

#include "alphapo/model/detail/policy_inputs.h"
#include "alphapo/poker/odds.h"
#include "alphapo/poker/position.h"

namespace alphapo::inline model {
namespace {

constexpr int nobody = -1;

/// One street's betting, from one seat's side. Heads-up in limit, it tells every sequence of up to four raises apart.
struct Round {
  void add(const Betting& state, Move move, int own_seat) {
    const int actor = state.to_act();
    const bool is_own = actor == own_seat;
    spoken |= seat_bit(actor);
    if (move.action == Action::call && raises == 0) {
      ++(is_own ? own_checks : other_checks);
    } else if (move.action == Action::call && !is_own) {
      ++other_calls;
    } else if (move.action == Action::raise) {
      const int beyond_call = move.to - state.staked(actor) - state.to_call();
      last_size = static_cast<double>(beyond_call) / (state.pot() + state.to_call() + beyond_call);
      if (raises == 0) first_size = last_size;
      ++raises;
      has_raised = has_raised || is_own;
      last_raiser = actor;
    }
  }

  int raises = 0;
  int own_checks = 0;  // a call before any raise counts as one too
  int other_checks = 0;
  int other_calls = 0;
  bool has_raised = false;
  int last_raiser = nobody;
  double first_size = 0;  // of a raise, as a share of the pot with it: a half for a raise of the pot
  double last_size = 0;
  SeatSet spoken = 0;
};

void write_round(InputWriter& inputs, std::string_view group, const Round& round, int seat) {
  inputs.begin(group);
  inputs.add_ramps("raises", round.raises, {0, 1, 2, 3, 4});
  inputs.add("own_check", round.own_checks);
  inputs.add("other_checks", std::sqrt(round.other_checks));
  inputs.add("other_calls", std::sqrt(round.other_calls));
  inputs.add_flag("own_raise", round.has_raised);
  inputs.add_flag("other_raised_last", round.last_raiser != nobody && round.last_raiser != seat);
  inputs.add("first_size", round.first_size);
  inputs.add("last_size", round.last_size);
}

/// Seats are counted from the button, so that a short table looks like a full one whose first players have folded.
void write_position(InputWriter& inputs, std::string_view group, int seat, int seats) {
  const auto is = [&](Position position) { return seat != nobody && position_of(seat, seats) == position; };
  const bool is_blind = is(Position::small_blind) || is(Position::big_blind);
  const int before_button = seat == nobody || is_blind ? -1 : seats - 1 - seat;
  inputs.begin(group);
  inputs.add_flag("big_blind", is(Position::big_blind));
  inputs.add_flag("small_blind", is(Position::small_blind));
  inputs.add_flag("button", before_button == 0);
  inputs.add_flag("cutoff", before_button == 1);
  inputs.add_flag("hijack", before_button == 2);
  inputs.add_flag("earlier", before_button > 2);
}

void write_rivals(InputWriter& inputs, const Betting& betting, const Round& round, int last_raiser) {
  const int own_seat = betting.to_act();
  const int first_seat = betting.rules().streets.back().first_seat;
  const auto turn_of = [&](int seat) { return (seat - first_seat + betting.seats()) % betting.seats(); };
  int silent = 0;
  int behind = 0;
  for (int seat = 0; seat < betting.seats(); ++seat) {
    if (seat == own_seat || !betting.is_in(seat) || betting.is_all_in(seat)) continue;
    if ((round.spoken & seat_bit(seat)) == 0) ++silent;
    if (turn_of(seat) > turn_of(own_seat)) ++behind;
  }
  inputs.begin("rivals");
  inputs.add_ramps("in", betting.players_in() - 1, {1, 2, 3, 5});
  inputs.add_ramps("yet_to_speak", silent, {0, 1, 2, 5});
  inputs.add_ramps("with_position", behind, {0, 1, 2, 5});
  inputs.add_flag("raiser_has_position", last_raiser != nobody && turn_of(last_raiser) > turn_of(own_seat));
}

/// The chips of a hand, as far as the seat to act can win or lose them.
struct Stakes {
  explicit Stakes(const Betting& betting) : call(betting.to_call()) {
    const int own_seat = betting.to_act();
    const int own_total = betting.committed(own_seat) + call;
    int deepest_rival = 0;
    for (int seat = 0; seat < betting.seats(); ++seat) {
      pot += std::min(betting.committed(seat), own_total);
      if (seat != own_seat && betting.is_in(seat)) deepest_rival = std::max(deepest_rival, betting.rules().stack(seat));
    }
    pot_after_call = std::max(1, pot + call);
    effective_stack = std::min(betting.rules().stack(own_seat), deepest_rival);
    left = std::max(0, effective_stack - own_total);
  }

  int call;
  int pot = 0;  // without the part of a bet that the seat is too short to match
  double pot_after_call = 0;
  int effective_stack = 0;  // at the start of the hand
  int left = 0;             // of that, after a call
};

void write_chips(InputWriter& inputs, const Betting& betting, const Stakes& stakes, int last_raiser) {
  inputs.begin("chips");
  inputs.add_flag("must_pay", stakes.call > 0);
  inputs.add_flag("may_raise", betting.is_legal(Action::raise));
  inputs.add_flag("raiser_is_all_in", last_raiser != nobody && betting.is_all_in(last_raiser));
  inputs.add_ramps("price", break_even(stakes.pot, stakes.call), {0, 0.1, 0.2, 0.27, 0.35, 0.43, 0.5});
  inputs.add_ramps("pot_in_blinds", stakes.pot_after_call / betting.rules().big_blind(), {1, 4, 8, 16, 32, 64, 200});
  inputs.add_ramps("stack_in_pots", stakes.left / stakes.pot_after_call, {0, 0.5, 1.5, 4, 10, 25, 60});
}

void write_depth(InputWriter& inputs, const Betting& betting, const Stakes& stakes, int last_raiser) {
  const double big_blind = betting.rules().big_blind();
  const bool has_raiser = last_raiser != nobody && last_raiser != betting.to_act() && betting.is_in(last_raiser);
  const double raiser_left = has_raiser ? std::min(stakes.left, betting.stack(last_raiser)) : stakes.left;
  inputs.begin("depth");
  inputs.add_ramps("blinds", stakes.effective_stack / big_blind, {2, 4, 7, 10, 15, 22, 35, 60, 100, 250});
  inputs.add_ramps("raiser_in_pots", raiser_left / stakes.pot_after_call, {0, 0.1, 0.5, 2, 8});
  inputs.add_ramps("largest_raise", largest_raise_in_pots(betting), {0, 1, 2, 9, 15});
}

void write_call(InputWriter& inputs, const Betting& betting, const Stakes& stakes) {
  inputs.begin("call");
  inputs.add_ramps("price", break_even(stakes.pot, stakes.call), {0, 0.01, 0.04, 0.1});
  inputs.add_ramps("price", break_even(stakes.pot, stakes.call), {0.43, 0.47, 0.49, 0.5});
  inputs.add_flag("is_all_in", stakes.left == 0);
  inputs.add_flag("ends_hand", betting.after(Action::call).finished());
}

void write_table(InputWriter& inputs, const Betting& betting) {
  const Rules& rules = betting.rules();
  int antes = 0;
  int all_in = 0;
  for (int seat = 0; seat < betting.seats(); ++seat) {
    antes += rules.ante + betting.committed(seat) - betting.staked(seat);
    all_in += betting.is_all_in(seat) ? 1 : 0;
  }
  inputs.begin("table");
  inputs.add_flag("pot_limit", rules.structure == Structure::pot_limit);
  inputs.add_ramps("antes", static_cast<double>(antes) / rules.big_blind(), {0, 1, 3});
  inputs.add_ramps("all_in", all_in, {0, 1, 3});
  inputs.add_ramps("rivals", betting.players_in() - 1, {5, 8});
}

}  // namespace

double price_to_call(const Betting& betting) {
  const Stakes stakes(betting);
  return break_even(stakes.pot, stakes.call);
}

double largest_raise_in_pots(const Betting& betting) {
  if (!betting.is_legal(Action::raise)) return 0;
  const Stakes stakes(betting);
  const int beyond_call = betting.legal().max_raise_to - betting.staked(betting.to_act()) - stakes.call;
  return std::min(beyond_call, stakes.left) / stakes.pot_after_call;
}

void write_betting_inputs(InputWriter& inputs, const Betting& betting) {
  const int seat = betting.to_act();
  const int now = betting.street();
  std::array<Round, max_streets> rounds;
  int last_raiser = nobody;
  for_each_move(betting, [&](const Betting& state, Move move) {
    rounds[state.street()].add(state, move, seat);
    if (move.action == Action::raise) last_raiser = state.to_act();
  });

  inputs.begin("street");
  for (int street = 0; street < max_streets; ++street) inputs.add_flag(street_name(street), street == now);
  write_position(inputs, "position", seat, betting.seats());
  write_position(inputs, "preflop_raiser", rounds[0].last_raiser, betting.seats());
  write_rivals(inputs, betting, rounds[now], last_raiser);
  const Stakes stakes(betting);
  write_chips(inputs, betting, stakes, last_raiser);
  // The street being played has inputs of its own, so that what is learned on one street serves on the others.
  write_round(inputs, "now", rounds[now], seat);
  for (int street = 0; street + 1 < max_streets; ++street)
    write_round(inputs, street_name(street), street < now ? rounds[street] : Round(), seat);

  write_depth(inputs, betting, stakes, last_raiser);
  write_call(inputs, betting, stakes);
  write_table(inputs, betting);
}

std::vector<float> betting_inputs_of(const Betting& betting) {
  std::vector<float> values;
  InputWriter writer(values);
  write_betting_inputs(writer, betting);
  return values;
}

}  // namespace alphapo::inline model
