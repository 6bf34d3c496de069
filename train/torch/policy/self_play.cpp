#include "alphapo/train/torch/policy/self_play.h"

#include <cmath>
#include <numeric>

#include "alphapo/model/detail/policy_inputs.h"
#include "alphapo/poker/detail/streams.h"
#include "alphapo/poker/odds.h"
#include "alphapo/train/torch/policy/open_cards.h"

namespace alphapo::inline train {
namespace {

using Outputs = PolicyNetwork::Outputs;

/// The share of moves that are drawn with no regard to the policy, so that the critic hears of those that it shuns.
constexpr double exploration = 0.03;
/// Even the smallest pot may grow, so a decision's unit is this many big blinds more than its pot.
constexpr double blinds_at_stake = 3;

/// Where raises have sizes, the network should meet stacks and raises that its own game and menu do not have.
constexpr double share_of_odd_stacks = 0.2;
constexpr double shortest_stack = 0.1;  // both as multiples of the game's own
constexpr double deepest_stack = 2.5;
constexpr double share_of_odd_raises = 0.4;
constexpr double raise_spread = 1.3;
constexpr double overbet_spread = 2;

/// Between `low` and `high`, with each doubling equally likely.
double factor_between(double low, double high, Rng& rng) { return low * std::pow(high / low, rng.uniform()); }

Rules with_some_odd_stacks(Rules rules, Rng& rng) {
  if (rules.structure == Structure::limit || rng.uniform() >= share_of_odd_stacks) return rules;
  const double table_factor = factor_between(shortest_stack, deepest_stack, rng);
  for (int& stack : rules.stacks) {
    const double chips = stack * table_factor * factor_between(1 / raise_spread, raise_spread, rng);
    const int least = std::min(stack, 3 * rules.big_blind());
    stack = static_cast<int>(std::clamp<double>(chips, least, max_chips));
  }
  return rules;
}

Move with_some_odd_sizes(const Betting& betting, const MoveMenu& menu, int output, Rng& rng) {
  const bool has_size = output >= MoveMenu::first_raise && output < MoveMenu::all_in;
  if (!has_size || rng.uniform() >= share_of_odd_raises) return menu.move(output);
  const double share = MoveMenu::shares[output - MoveMenu::first_raise];
  const double factor = factor_between(1 / raise_spread, share > 1 ? overbet_spread : raise_spread, rng);
  return {Action::raise, betting.raise_to_share_of_pot(share * factor)};
}

Outputs with_exploration(const MoveMenu& menu, Outputs chances) {
  const Outputs even = menu.chances({});
  for (int output = 0; output < PolicyNetwork::outputs; ++output)
    chances[output] += static_cast<float>(exploration) * (even[output] - chances[output]);
  return chances;
}

int draw(const Outputs& chances, Rng& rng) {
  double left = rng.uniform();
  for (int output = 0; output < PolicyNetwork::outputs; ++output) {
    left -= chances[output];
    if (left < 0) return output;
  }
  return MoveMenu::call;  // the chances can add up to a little less than 1
}

void set_units(Turn& turn, const Betting& betting) {
  const int seat = betting.to_act();
  const double unit = betting.pot() + betting.to_call() + blinds_at_stake * betting.rules().big_blind();
  turn.unit = static_cast<float>(unit);
  turn.growth.fill(1);
  for (int output = MoveMenu::first_raise; output < PolicyNetwork::outputs; ++output) {
    if (!turn.menu.offers(output)) continue;
    const double raise = turn.menu.move(output).to - betting.staked(seat) - betting.to_call();
    turn.growth[output] = static_cast<float>(1 + 2 * raise / unit);
  }
}

/// What only the critic sees: how the hand stands against the others, and the cards of the best of them.
void write_hidden_inputs(std::vector<float>& row, OpenCards& cards, const Betting& betting, double share) {
  const int own_seat = betting.to_act();
  int best_rival = Turn::none;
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
  row.insert(row.end(), rival_inputs.begin(), rival_inputs.begin() + outlook_input_count);

  InputWriter writer(row);
  writer.add_ramps("share", share, {0, 0.1, 0.25, 0.5, 0.75, 0.9, 1});
  writer.add_flag("leads", cards.leads(own_seat, betting.seats_in()));
  writer.add_ramps("second_rival", second_equity, {0.3, 0.5, 0.6, 0.7, 1});
  writer.add("best_rival_staked", static_cast<double>(betting.staked(best_rival)) / std::max(1, betting.pot()));
}

}  // namespace

SelfPlay::SelfPlay(Rules rules, std::uint64_t seed)
    : rules_(std::move(rules)), seed_(seed), dealer_(rules_, Rng(seed, stream::learning_deals).next()) {}

int SelfPlay::critic_input_count() const {
  OpenCards cards(rules_, dealer_.cards(0), Rng(seed_));
  cards.turn_to(0);
  std::vector<float> row(PolicyNetwork::input_names().size());
  write_hidden_inputs(row, cards, Betting(rules_), 0);
  return static_cast<int>(row.size());
}

void SelfPlay::play(const PolicyNetwork& policy, std::int64_t number, Experience& experience) const {
  Rng rng(seed_, stream::learning_moves, number);
  const Rules rules = with_some_odd_stacks(rules_, rng);
  OpenCards cards(rules, dealer_.cards(number), Rng(rng.next()));
  cards.turn_to(0);
  std::vector<Turn>& turns = experience.turns;
  BySeat<int> latest;  // turn of each seat
  latest.fill(Turn::none);
  std::vector<float> row;

  Betting betting(rules);
  while (!betting.finished()) {
    const int seat = betting.to_act();
    cards.turn_to(betting.street());
    row = cards.card_inputs(seat);
    InputWriter writer(row);
    write_betting_inputs(writer, betting);
    experience.policy_inputs.insert(experience.policy_inputs.end(), row.begin(), row.end());

    Turn turn{.menu = MoveMenu(betting)};
    const Outputs chances = with_exploration(turn.menu, turn.menu.chances(policy.logits(row)));
    turn.chosen = draw(chances, rng);
    turn.chance = chances[turn.chosen];

    const double share = cards.share(seat, betting.seats_in());
    write_hidden_inputs(row, cards, betting, share);
    experience.critic_inputs.insert(experience.critic_inputs.end(), row.begin(), row.end());
    turn.showdown_value = static_cast<float>(call_value(share, betting.pot(), betting.to_call()));
    turn.committed = static_cast<float>(betting.committed(seat));
    set_units(turn, betting);
    betting.apply(with_some_odd_sizes(betting, turn.menu, turn.chosen, rng));

    if (latest[seat] != Turn::none) turns[latest[seat]].next = static_cast<int>(turns.size());
    latest[seat] = static_cast<int>(turns.size());
    turns.push_back(turn);
  }

  const BySeat<double> payoffs = cards.payoffs(betting);
  for (int seat = 0; seat < rules.seats(); ++seat) {
    if (latest[seat] != Turn::none) turns[latest[seat]].payoff = static_cast<float>(payoffs[seat]);
  }
}

}  // namespace alphapo::inline train
