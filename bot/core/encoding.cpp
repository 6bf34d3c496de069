#include "alphapo/bot/encoding.h"

#include <algorithm>
#include <cassert>
#include <climits>
#include <utility>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/model/detail/move_menu.h"

namespace alphapo {
namespace {

static_assert(Encoding::most_actions == PolicyNetwork::outputs);

constexpr int usual_cap = 4;
/// What one raise or call adds to its count.
constexpr float one_move = 1.0F / usual_cap;

/// The chips that count as 1. In limit this ignores the caps and the stacks, which a PHH file does not keep as they
/// were.
int unit_of(const Rules& rules) {
  if (rules.structure != Structure::limit) return rules.largest_loss();
  std::int64_t chips = rules.ante + std::int64_t{std::ranges::max(rules.blinds)};
  for (const Street& street : rules.streets)
    chips += street.price + (street.max_raises > 0 ? std::int64_t{usual_cap} * street.bet_size : 0);
  return static_cast<int>(std::clamp<std::int64_t>(chips, 1, max_chips));
}

}  // namespace

Encoding::Encoding(const Rules& rules)
    : deck_(rules.deck()), seats_(rules.seats()), streets_(rules.street_count()), action_count_(action_count(rules)) {
  assert(streets_ >= 1 && streets_ <= max_streets);
  int deck_size = 0;
  for (int index = 0; index < card_count; ++index) {
    if (deck_.contains(Card::from_index(index))) place_in_deck_[index] = static_cast<std::uint8_t>(deck_size++);
  }
  size_ = deck_size;
  const auto reserve = [&](int count) { return std::exchange(size_, size_ + count); };
  for (int street = 0; street < streets_; ++street) {
    board_cards_[street] = rules.streets[street].board_cards;
    board_at_[street] = reserve(board_cards_[street] > 0 ? deck_size : 0);
  }
  seat_at_ = reserve(seats_);
  street_at_ = reserve(streets_);
  pot_at_ = reserve(1);
  to_call_at_ = reserve(1);
  seats_at_ = reserve(seats_ * seat_values);
  history_at_ = reserve(streets_ * seats_ * street_values);
}

bool Encoding::covers(const Rules& rules) const {
  return rules.deck() == deck_ && rules.seats() <= seats_ && action_count(rules) == action_count_ &&
         std::ranges::equal(rules.streets, std::span(board_cards_).first(streets_), {}, &Street::board_cards);
}

std::vector<std::string> Encoding::observation_names() const {
  std::vector<std::string> names;
  const auto add_deck = [&](std::string_view part) {
    for (const Card card : deck_.sorted()) names.push_back(fmt::format("{}.{}", part, to_string(card)));
  };
  add_deck("hole");
  for (int street = 0; street < streets_; ++street) {
    if (board_cards_[street] > 0) add_deck(street_name(street));
  }
  for (int seat = 0; seat < seats_; ++seat) names.push_back(fmt::format("seat.{}", seat));
  for (int street = 0; street < streets_; ++street) names.push_back(fmt::format("street.{}", street_name(street)));
  names.insert(names.end(), {"pot", "to_call"});
  for (int seat = 0; seat < seats_; ++seat) {
    for (const char* const value : {"in", "committed", "stack"}) names.push_back(fmt::format("seat{}.{}", seat, value));
  }
  for (int street = 0; street < streets_; ++street) {
    for (int seat = 0; seat < seats_; ++seat) {
      for (const char* const value : {"raises", "calls", "chips"})
        names.push_back(fmt::format("{}.seat{}.{}", street_name(street), seat, value));
    }
  }
  assert(std::ssize(names) == size_);
  return names;
}

void Encoding::observe(const View& view, std::span<float> observation) const {
  observe_all_but_history(view, observation);
  for_each_move(view.betting,
                [&](const Betting& state, Move move) { add_move(state, move, observation.subspan(history_at_)); });
}

void Encoding::observe(const View& view, std::span<const float> history, std::span<float> observation) const {
  observe_all_but_history(view, observation);
  std::ranges::copy(history, observation.begin() + history_at_);
}

float Encoding::share_of(int amount, const Rules& rules) {
  return std::min(1.0F, static_cast<float>(amount) / static_cast<float>(unit_of(rules)));
}

void Encoding::add_move(const Betting& state, Move move, std::span<float> history) const {
  if (move.action == Action::fold) return;
  const int seat = state.to_act();
  const bool raised = move.action == Action::raise;
  const int paid = !raised ? state.to_call() : move.to != 0 ? move.to - state.staked(seat) : state.to_raise();
  const std::span values = history.subspan((state.street() * seats_ + seat) * street_values);
  float& count = values[raised ? raises : calls];
  count = std::min(1.0F, count + one_move);
  values[chips] = std::min(1.0F, values[chips] + share_of(paid, state.rules()));
}

void Encoding::observe_all_but_history(const View& view, std::span<float> observation) const {
  assert(std::ssize(observation) == size_ && covers(view.betting.rules()));
  std::ranges::fill(observation, 0.0F);
  observe_cards(view, observation);
  observation[seat_at_ + view.seat] = 1;
  observe_betting(view.betting, observation);
  if (view.betting.to_act() != view.seat || view.betting.finished()) observation[to_call_at_] = 0;
}

void Encoding::observe_cards(const View& view, std::span<float> observation) const {
  for (const Card card : view.hole) observation[place_in_deck_[card.index()]] = 1;
  std::span<const Card> board = view.board.cards();
  for (int street = 0; street < streets_ && std::ssize(board) >= board_cards_[street]; ++street) {
    for (const Card card : board.first(board_cards_[street]))
      observation[board_at_[street] + place_in_deck_[card.index()]] = 1;
    board = board.subspan(board_cards_[street]);
  }
}

void Encoding::observe_betting(const Betting& betting, std::span<float> observation) const {
  const int unit = unit_of(betting.rules());
  const auto share = [&](int amount) { return std::min(1.0F, static_cast<float>(amount) / static_cast<float>(unit)); };
  observation[street_at_ + betting.street()] = 1;
  observation[pot_at_] = std::min(1.0F, static_cast<float>(betting.pot()) / static_cast<float>(unit * betting.seats()));
  observation[to_call_at_] = share(betting.to_call());
  for (int seat = 0; seat < betting.seats(); ++seat) {
    const std::span values = observation.subspan(seats_at_ + seat * seat_values);
    values[is_in] = betting.is_in(seat) ? 1 : 0;
    values[committed] = share(betting.committed(seat));
    values[stack] = share(std::max(0, std::min(betting.rules().stack(seat), unit) - betting.committed(seat)));
  }
}

int Encoding::action_count(const Rules& rules) {
  return rules.structure == Structure::limit ? static_cast<int>(all_actions.size()) : most_actions;
}

std::vector<std::string> Encoding::action_names(const Rules& rules) {
  if (rules.structure == Structure::limit) return {"fold", "call", "raise"};
  std::vector<std::string> names{"fold", "call"};
  for (const double share : MoveMenu::shares) names.push_back(fmt::format("raise {:.0f}%", 100 * share));
  names.emplace_back("all-in");
  return names;
}

Encoding::Menu Encoding::menu(const Betting& betting) {
  return betting.finished() ? Menu() : MoveMenu(betting).moves();
}

Move Encoding::move(const Betting& betting, std::int64_t action) {
  const int count = action_count(betting.rules());
  if (action < 0 || action >= count) fail("there is no action {}: they go from 0 to {}", action, count - 1);
  const std::optional<Move> offered = menu(betting)[action];
  if (!offered) {
    fail("action {} ({}) is not offered after '{}'; the action mask says which are", action,
         action_names(betting.rules())[action], betting.history());
  }
  return *offered;
}

int Encoding::action_of(const Betting& betting, Move move) {
  if (move.action != Action::raise) return index_of(move.action);
  if (!betting.is_legal(Action::raise)) return index_of(Action::call);  // see `HouseRules::short_call_may_be_raise`
  const Menu moves = menu(betting);
  const int total = move.to != 0 ? move.to : betting.legal().min_raise_to;
  const auto distance = [&](const std::optional<Move>& offered) {
    return offered && offered->action == Action::raise ? std::abs(offered->to - total) : INT_MAX;
  };
  return static_cast<int>(std::ranges::min_element(moves, {}, distance) - moves.begin());
}

}  // namespace alphapo
