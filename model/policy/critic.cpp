#include "alphapo/model/detail/critic.h"

#include <cassert>

#include "alphapo/model/detail/policy_inputs.h"
#include "alphapo/poker/odds.h"

namespace alphapo::inline model {
namespace {

constexpr TensorFormat critic_format{.name = "alphapo-critic", .version = 1, .tensors = ReluLayers::tensors};

/// Even the smallest pot may grow, so a decision's unit is this many big blinds more than its pot.
constexpr double blinds_at_stake = 3;

}  // namespace

CriticScale::CriticScale(const Betting& betting, const MoveMenu& menu, OpenCards& cards)
    : share(cards.share(betting.to_act(), betting.seats_in())) {
  const int seat = betting.to_act();
  const int call = betting.to_call();
  int pot = 0;  // without the part of a bet that the seat is too short to match
  for (int any = 0; any < betting.seats(); ++any)
    pot += std::min(betting.committed(any), betting.committed(seat) + call);
  unit = static_cast<float>(pot + call + blinds_at_stake * betting.rules().big_blind());

  const double largest_raise = largest_raise_in_pots(betting) * (pot + call);
  growth.fill(1);
  for (int output = MoveMenu::first_raise; output < PolicyNetwork::outputs; ++output) {
    if (!menu.offers(output)) continue;
    const double raise = std::min<double>(menu.move(output).to - betting.staked(seat) - call, largest_raise);
    growth[output] = static_cast<float>(1 + 2 * raise / unit);
  }

  const Betting called = betting.after(Action::call);
  call_ends_hand = called.finished();
  showdown_value = static_cast<float>(call_ends_hand ? cards.payoffs(called)[seat] + betting.committed(seat)
                                                     : call_value(share, pot, call));
}

PolicyNetwork::Outputs CriticScale::values(const PolicyNetwork::Outputs& critic_outputs) const {
  PolicyNetwork::Outputs chips{};
  for (int output = MoveMenu::call; output < PolicyNetwork::outputs; ++output)
    chips[output] = showdown_value + (is_known(output) ? 0 : unit * growth[output] * critic_outputs[output]);
  return chips;
}

void append_hidden_inputs(std::vector<float>& rows, OpenCards& cards, const Betting& betting, const CriticScale& scale,
                          Opposition opposition) {
  [[maybe_unused]] const std::ptrdiff_t start = std::ssize(rows);
  const int own_seat = betting.to_act();
  int best_rival = own_seat;
  double best_equity = 0;
  double second_equity = 0;
  for (int seat = 0; seat < betting.seats(); ++seat) {
    if (seat == own_seat || !betting.is_in(seat)) continue;
    const double equity = cards.card_inputs(seat)[equity_input];
    second_equity = std::max(second_equity, std::min(equity, best_equity));
    if (equity < best_equity) continue;
    best_equity = equity;
    best_rival = seat;
  }
  const std::vector<float>& rival_inputs = cards.card_inputs(best_rival);
  rows.insert(rows.end(), rival_inputs.begin(), rival_inputs.begin() + outlook_input_count);

  InputWriter writer(rows);
  writer.add_ramps("share", scale.share, {0, 0.1, 0.25, 0.5, 0.75, 0.9, 1});
  writer.add_flag("leads", cards.leads(own_seat, betting.seats_in()));
  writer.add_ramps("second_rival", second_equity, {0.3, 0.5, 0.6, 0.7, 1});
  writer.add("best_rival_staked", static_cast<double>(betting.staked(best_rival)) / std::max(1, betting.pot()));
  assert(std::ssize(rows) - start == first_version_hidden_inputs);

  writer.add("best_rival_unbeaten", rival_inputs[unbeaten_input]);
  writer.add_flag("best_rival_all_in", betting.is_all_in(best_rival));
  writer.add_flag("against_bots", opposition == Opposition::bots);
  writer.add_flag("against_pupil", opposition == Opposition::pupil);
  assert(std::ssize(rows) - start == hidden_input_count);
}

int critic_input_count() { return static_cast<int>(PolicyNetwork::input_names().size()) + hidden_input_count; }

void save_critic(const ReluLayers& critic, const Rules& rules, const std::string& path) {
  TensorWriter writer(critic_format, {{"game", rules.name}, {"kind", network_kind(rules)}});
  critic.write(writer);
  writer.save(path);
}

}  // namespace alphapo::inline model
