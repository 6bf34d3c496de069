#include "alphapo/eval/environment.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/referee.h"
#include "alphapo/poker/detail/streams.h"

namespace alphapo {
namespace {

/// A step finishes with this many tables, while they are in the processor's cache, before it turns to the next.
constexpr int tables_in_cache = 16;

/// A fold where checking is free is a check, and a raise that is not offered is the nearest that is, or else a call.
Move nearest_offered(const Encoding::Menu& menu, int action) {
  for (int distance = 0; action > index_of(Action::call) && distance < Encoding::most_actions; ++distance) {
    for (const int other : {action - distance, action + distance}) {
      if (other > index_of(Action::call) && other < Encoding::most_actions && menu[other]) return *menu[other];
    }
  }
  return Action::call;
}

}  // namespace

struct Environment::Opponent {
  Player player;
  std::unique_ptr<Bot> shared_bot;  // null unless its policy is fixed
};

struct Environment::Table {
  /// An instance of a bot that learns. It sits so many seats to the agent's left.
  struct OwnBot {
    std::shared_ptr<Opponent> opponent;
    int seats_left;
    std::unique_ptr<Bot> bot;
  };

  const Betting& betting() const { return hand->betting; }
  Opponent* opponent_to_act() const { return betting().finished() ? nullptr : opponents[betting().to_act()].get(); }

  Bot* bot_of(const std::shared_ptr<Opponent>& opponent, int seats_left) {
    if (opponent->shared_bot) return opponent->shared_bot.get();
    for (const OwnBot& own : own_bots) {
      if (own.opponent == opponent && own.seats_left == seats_left) return own.bot.get();
    }
    return own_bots.emplace_back(OwnBot{opponent, seats_left, opponent->player.make()}).bot.get();
  }

  std::uint64_t seed = 0;
  bool has_own_seed = false;
  std::optional<Dealer> dealer;
  std::unique_ptr<Rules> own_rules;  // if the stacks vary
  std::vector<OwnBot> own_bots;
  std::int64_t dealt = 0;

  std::vector<std::shared_ptr<Opponent>> opponents;  // by seat
  std::optional<PlayedHand> hand;
  std::optional<Referee> referee;
  std::vector<float> history;  // see `Encoding::add_move`
  int seat = 0;                // the agent's; in self-play, the one that it moves for next, or moved for last
  bool is_fresh = false;       // dealt in this step
  bool has_ended = false;      // and the agent has been told
};

Environment::Environment(const Rules& rules, std::vector<Player> opponents, int tables, EnvironmentSettings settings)
    : rules_(rules), settings_(settings), observer_(rules, settings.observation), table_count_(tables) {
  if (tables < 1 || tables > most_tables)
    fail("an environment plays from 1 to {} hands at once, not {}", with_commas(most_tables), tables);
  if (!opponents.empty() && std::ssize(opponents) != rules.seats() - 1)
    fail("{} with {} seats needs {} opponent(s), not {}", rules.name, rules.seats(), rules.seats() - 1,
         opponents.size());
  if (const auto& span = settings.stacks;
      span && !(span->first >= 1 && span->first <= span->second && span->second * rules.big_blind() <= max_chips))
    fail("a span of stacks goes from at least 1 big blind up, and ({}, {}) does not", span->first, span->second);
  menus_.resize(tables);
  for (Player& opponent : opponents) opponents_.push_back(admit(std::move(opponent)));
}

Environment::~Environment() = default;

std::shared_ptr<Environment::Opponent> Environment::admit(Player player) {
  std::unique_ptr<Bot> bot = player.make();
  Referee::admit(*bot, player.name, rules_);
  needs_batches_ |= bot->traits().prefers_batches;
  if (!bot->traits().has_fixed_policy()) bot.reset();
  return std::make_shared<Opponent>(Opponent{std::move(player), std::move(bot)});
}

void Environment::set_pool(std::vector<Player> pool) {
  if (pool.empty()) fail("a pool needs at least one bot");
  std::vector<std::shared_ptr<Opponent>> admitted;
  admitted.reserve(pool.size());
  for (Player& player : pool) admitted.push_back(admit(std::move(player)));
  opponents_ = std::move(admitted);
  is_pool_ = true;
}

void Environment::require_playable() const {
  if (!is_playable_) fail("the environment needs a reset before it can step");
}

void Environment::reset(std::uint64_t seed, const Outputs& outputs) {
  is_playable_ = false;
  tables_ = std::vector<Table>(table_count_);
  for (int table = 0; table < table_count_; ++table) {
    start(table, seed, false);
    deal(table);
  }
  let_bots_play(tables_);
  report(tables_, outputs);
  is_playable_ = true;
}

void Environment::reset_tables(std::span<const bool> chosen, std::span<const std::optional<std::uint64_t>> seeds,
                               const Outputs& outputs) {
  if (std::ssize(chosen) != table_count_ || std::ssize(seeds) != table_count_)
    fail("a reset needs a seed and a choice for each of the {} tables", table_count_);
  const auto is_given = [](const std::optional<std::uint64_t>& seed) { return seed.has_value(); };
  const bool is_whole = std::ranges::count(chosen, false) == 0 && std::ranges::all_of(seeds, is_given);
  if (!is_whole && !is_playable_) fail("the first reset must be of all the tables");
  is_playable_ = false;
  if (is_whole) tables_ = std::vector<Table>(table_count_);
  for (int table = 0; table < table_count_; ++table) {
    if (!chosen[table]) continue;
    if (const std::optional<std::uint64_t> seed = seeds[table]) start(table, *seed, true);
    deal(table);
  }
  let_bots_play(tables_);
  report(tables_, outputs);
  is_playable_ = true;
}

void Environment::step(std::span<const std::int64_t> actions, const Outputs& outputs) {
  require_playable();
  if (std::ssize(actions) != table_count_) fail("a step needs {} actions, not {}", table_count_, actions.size());
  for (int table = 0; table < table_count_; ++table) {
    const std::int64_t action = actions[table];
    const bool is_offered = action >= 0 && action < Encoding::most_actions && menus_[table][action];
    if (!is_offered && !tables_[table].betting().finished()) move_for(table, action);  // which may throw
  }

  is_playable_ = false;  // until the bots have all answered
  const int at_once = needs_batches_ ? table_count_ : tables_in_cache;
  for (int first = 0; first < table_count_; first += at_once) {
    const int count = std::min(at_once, table_count_ - first);
    for (int table = first; table < first + count; ++table) advance(table, actions[table]);
    const std::span part = std::span(tables_).subspan(first, count);
    let_bots_play(part);
    report(part, outputs);
  }
  is_playable_ = true;
}

void Environment::advance(int index, std::int64_t action) {
  Table& table = tables_[index];
  table.is_fresh = false;
  if (table.has_ended) {
    deal(index);
  } else if (!table.betting().finished()) {
    play(table, move_for(index, action));
  }
}

void Environment::observe(int table, int seat, std::span<float> observation) const {
  require_playable();
  if (table < 0 || table >= table_count_ || seat < 0 || seat >= rules_.seats()) fail("there is no such table or seat");
  observer_.observe(tables_[table].referee->view(seat), observation);
}

void Environment::dismiss_bots() {
  if (!std::exchange(is_playable_, false)) return;
  for (const std::shared_ptr<Opponent>& opponent : opponents_) {
    if (opponent->shared_bot) Referee::dismiss(*opponent->shared_bot);
  }
  for (const Table::OwnBot& own : tables_[0].own_bots) Referee::dismiss(*own.bot);
}

std::vector<Environment::TableState> Environment::state() const {
  std::vector<TableState> states;
  for (const Table& table : is_playable_ ? std::span(tables_) : std::span<const Table>())
    states.push_back(
        {table.seed, table.has_own_seed, table.dealt, std::string(table.betting().history()), table.has_ended});
  return states;
}

/// The bots are asked again, so that their streams of random numbers come to where they were.
void Environment::restore(const std::vector<TableState>& state) {
  if (std::ssize(state) != table_count_) fail("the state is of {} tables, and not of {}", state.size(), table_count_);
  is_playable_ = false;
  tables_ = std::vector<Table>(table_count_);
  for (int index = 0; index < table_count_; ++index) {
    Table& table = tables_[index];
    if (state[index].dealt < 1 || state[index].dealt > INT64_MAX / most_tables) fail("the state of a table is damaged");
    start(index, state[index].seed, state[index].has_own_seed);
    table.dealt = state[index].dealt - 1;
    deal(index);
    for_each_move(Betting(table.betting().rules(), state[index].history), [&](const Betting& before, Move move) {
      if (table.opponent_to_act() != nullptr) table.referee->decide();
      if (opponents_.empty()) table.seat = before.to_act();
      play(table, move);
    });
    menus_[index] = Encoding::menu(table.betting());
    table.has_ended = state[index].has_ended && table.betting().finished();
    table.is_fresh = !table.has_ended;
  }
  is_playable_ = true;
}

Move Environment::move_for(int table, std::int64_t action) const {
  const Encoding::Menu& menu = menus_[table];
  const bool exists = action >= 0 && action < encoding().action_count();
  if (exists && menu[action]) return *menu[action];
  if (exists && settings_.takes_any_action) return nearest_offered(menu, static_cast<int>(action));
  try {
    return Encoding::move(tables_[table].betting(), action);
  } catch (const Error& error) {
    fail("environment {}: {}", table, error.what());
  }
}

void Environment::start(int index, std::uint64_t seed, bool is_own_seed) {
  Table& table = tables_[index];
  table.seed = seed;
  table.has_own_seed = is_own_seed;
  table.dealer.emplace(rules_, seed);
  table.dealt = 0;
  table.own_bots.clear();
  table.opponents.resize(rules_.seats());
  if (settings_.stacks && !table.own_rules) table.own_rules = std::make_unique<Rules>(rules_);
}

void Environment::deal(int index) {
  Table& table = tables_[index];
  const int seats = rules_.seats();
  const std::int64_t number = table.has_own_seed ? table.dealt : table.dealt * table_count_ + index;
  const std::int64_t first_seat = table.has_own_seed ? Rng(table.seed).below(seats) : index;
  table.seat = static_cast<int>((table.dealt + first_seat) % seats);
  table.is_fresh = true;
  table.has_ended = false;
  ++table.dealt;
  table.history.assign(encoding().history_size(), 0);

  Rng rng(table.seed, stream::environment, number);
  if (const auto& span = settings_.stacks) {
    const double depth = span->first * std::pow(span->second / span->first, rng.uniform());
    table.own_rules->stacks.assign(seats, static_cast<int>(std::lround(depth * rules_.big_blind())));
  }
  // A bot that has left the pool is let go.
  if (is_pool_)
    std::erase_if(table.own_bots,
                  [&](const Table::OwnBot& own) { return std::ranges::count(opponents_, own.opponent) == 0; });
  Referee::Bots bots{};
  table.opponents[table.seat].reset();
  for (int seats_left = 1; seats_left < seats && !opponents_.empty(); ++seats_left) {
    const int seat = (table.seat + seats_left) % seats;
    table.opponents[seat] =
        opponents_[is_pool_ ? rng.below(static_cast<std::uint32_t>(opponents_.size())) : seats_left - 1];
    bots[seat] = table.bot_of(table.opponents[seat], seats_left);
  }
  table.hand.emplace(
      PlayedHand{number, table.dealer->cards(number), Betting(table.own_rules ? *table.own_rules : rules_)});
  table.referee.emplace(*table.hand, bots, table.seed);
}

void Environment::play(Table& table, Move move) const {
  encoding().add_move(table.betting(), move, table.history);
  table.referee->apply(move);
}

/// The bots move in rounds over the tables, so that each can answer for many hands at once.
void Environment::let_bots_play(std::span<Table> tables) {
  if (opponents_.empty()) return;
  std::vector<Table*> waiting;
  waiting.reserve(tables.size());
  for (Table& table : tables) {
    if (table.opponent_to_act() != nullptr) waiting.push_back(&table);
  }
  const Opponent* asked = nullptr;
  try {
    while (!waiting.empty()) {
      asked = waiting[0]->opponent_to_act();
      const auto is_asked = [&](const Table* table) { return table->opponent_to_act() == asked; };
      if (asked->shared_bot && needs_batches_) {
        std::vector<Referee*> referees;
        for (Table* const table : waiting) {
          if (is_asked(table)) referees.push_back(&*table->referee);
        }
        Referee::forewarn(*asked->shared_bot, referees);
      }
      for (Table* const table : waiting) {
        if (is_asked(table)) play(*table, table->referee->decide().move());
      }
      std::erase_if(waiting, [](const Table* table) { return table->opponent_to_act() == nullptr; });
    }
  } catch (const BotFailure& failure) {
    if (asked == nullptr) throw;
    fail("{}: {}", asked->player.name, failure.what());
  }
}

void Environment::report(std::span<Table> tables, const Outputs& outputs) {
  const std::size_t size = observer_.size();
  const std::size_t actions = encoding().action_count();
  const std::size_t seats = rules_.seats();
  assert(outputs.observations.size() == tables_.size() * size && outputs.payoffs.size() == tables_.size() * seats);
  for (Table& table : tables) {
    const std::size_t index = &table - tables_.data();
    const Betting& betting = table.betting();
    if (!betting.finished()) table.seat = betting.to_act();
    table.has_ended = betting.finished() && !table.is_fresh;

    const View& view = table.referee->view(table.seat);
    const std::span observation = outputs.observations.subspan(index * size, size);
    if (observer_.kind() == ObservationKind::summary) {
      encoding().observe(view, table.history, observation);
    } else {
      observer_.observe(view, observation);
    }
    const Encoding::Menu& menu = menus_[index] = Encoding::menu(betting);
    for (std::size_t action = 0; action < actions; ++action)
      outputs.action_masks[index * actions + action] = menu[action] || action == index_of(Action::call);
    for (std::size_t seat = 0; seat < seats; ++seat)
      outputs.payoffs[index * seats + seat] = table.has_ended ? table.hand->payoffs[seat] : 0;
    outputs.seats[index] = table.seat;
    outputs.rewards[index] = outputs.payoffs[index * seats + table.seat];
    outputs.ended[index] = table.has_ended;
  }
}

}  // namespace alphapo
