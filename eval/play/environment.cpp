#include "alphapo/eval/environment.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/referee.h"

namespace alphapo {

struct Environment::Table {
  const Betting& betting() const { return hand->betting; }
  /// Which opponent sits in a seat, counted from the agent's left. The agent itself is -1.
  int opponent_in(int other) const { return other >= seat ? other - seat - 1 : other - seat - 1 + betting().seats(); }

  std::optional<PlayedHand> hand;
  std::optional<Referee> referee;
  std::vector<std::unique_ptr<Bot>> own_bots;  // by opponent; null where the tables share one
  std::int64_t dealt = 0;
  int seat = 0;            // the agent's; in self-play, the one that it moves for next, or moved for last
  bool is_fresh = false;   // dealt in this step
  bool has_ended = false;  // and the agent has been told
};

Environment::Environment(const Rules& rules, std::vector<Player> opponents, int tables)
    : rules_(rules), encoding_(rules), opponents_(std::move(opponents)), table_count_(tables) {
  if (tables < 1 || tables > most_tables)
    fail("an environment plays from 1 to {} hands at once, not {}", with_commas(most_tables), tables);
  if (!opponents_.empty() && std::ssize(opponents_) != rules.seats() - 1)
    fail("{} with {} seats needs {} opponent(s), not {}", rules.name, rules.seats(), rules.seats() - 1,
         opponents_.size());
  for (const Player& opponent : opponents_) {
    std::unique_ptr<Bot> bot = opponent.make();
    Referee::admit(*bot, opponent.name, rules);
    shared_bots_.push_back(bot->traits().has_fixed_policy() ? std::move(bot) : nullptr);
  }
}

Environment::~Environment() = default;

void Environment::reset(std::uint64_t seed, const Outputs& outputs) {
  is_playable_ = false;
  seed_ = seed;
  dealer_.emplace(rules_, seed);
  tables_ = std::vector<Table>(table_count_);
  for (int table = 0; table < table_count_; ++table) {
    for (std::size_t opponent = 0; opponent < opponents_.size(); ++opponent)
      tables_[table].own_bots.push_back(shared_bots_[opponent] ? nullptr : opponents_[opponent].make());
    deal(table);
  }
  let_bots_play();
  report(outputs);
  is_playable_ = true;
}

void Environment::step(std::span<const std::int64_t> actions, const Outputs& outputs) {
  if (!is_playable_) fail("the environment needs a reset before it can step");
  if (std::ssize(actions) != table_count_) fail("a step needs {} actions, not {}", table_count_, actions.size());
  std::vector<Move> moves(table_count_);
  for (int table = 0; table < table_count_; ++table) {
    if (!tables_[table].betting().finished()) moves[table] = move_for(table, actions[table]);
  }

  is_playable_ = false;  // until the bots have all answered
  for (int index = 0; index < table_count_; ++index) {
    Table& table = tables_[index];
    table.is_fresh = false;
    if (table.has_ended) {
      deal(index);
    } else if (!table.betting().finished()) {
      table.referee->apply(moves[index]);
    }
  }
  let_bots_play();
  report(outputs);
  is_playable_ = true;
}

void Environment::dismiss_bots() {
  if (!std::exchange(is_playable_, false)) return;
  for (int opponent = 0; opponent < std::ssize(opponents_); ++opponent) Referee::dismiss(bot_at(tables_[0], opponent));
}

Bot& Environment::bot_at(const Table& table, int opponent) const {
  return shared_bots_[opponent] ? *shared_bots_[opponent] : *table.own_bots[opponent];
}

Move Environment::move_for(int table, std::int64_t action) const {
  try {
    return Encoding::move(tables_[table].betting(), action);
  } catch (const Error& error) {
    fail("environment {}: {}", table, error.what());
  }
}

void Environment::deal(int index) {
  Table& table = tables_[index];
  const std::int64_t number = table.dealt * table_count_ + index;
  table.seat = static_cast<int>((table.dealt + index) % rules_.seats());
  table.is_fresh = true;
  table.has_ended = false;
  ++table.dealt;
  table.hand.emplace(PlayedHand{number, dealer_->cards(number), Betting(rules_)});
  Referee::Bots bots{};
  for (int seat = 0; seat < rules_.seats() && !opponents_.empty(); ++seat) {
    const int opponent = table.opponent_in(seat);
    if (opponent >= 0) bots[seat] = &bot_at(table, opponent);
  }
  table.referee.emplace(*table.hand, bots, seed_);
}

/// The bots move in rounds over all the tables, so that each can answer for many hands at once.
void Environment::let_bots_play() {
  for (bool any_moved = !opponents_.empty(); any_moved;) {
    any_moved = false;
    for (int opponent = 0; opponent < std::ssize(opponents_); ++opponent) any_moved |= let_bot_move(opponent);
  }
}

/// Returns whether it was that opponent's turn at any table.
bool Environment::let_bot_move(int opponent) {
  std::vector<Referee*> waiting;
  for (Table& table : tables_) {
    const Betting& betting = table.betting();
    if (!betting.finished() && table.opponent_in(betting.to_act()) == opponent) waiting.push_back(&*table.referee);
  }
  try {
    if (shared_bots_[opponent]) Referee::forewarn(*shared_bots_[opponent], waiting);
    for (Referee* const referee : waiting) referee->step();
  } catch (const BotFailure& failure) {
    fail("{}: {}", opponents_[opponent].name, failure.what());
  }
  return !waiting.empty();
}

void Environment::report(const Outputs& outputs) {
  const std::size_t size = encoding_.observation_size();
  const std::size_t actions = encoding_.action_count();
  const std::size_t seats = rules_.seats();
  assert(outputs.observations.size() == tables_.size() * size && outputs.payoffs.size() == tables_.size() * seats);
  for (std::size_t index = 0; index < tables_.size(); ++index) {
    Table& table = tables_[index];
    const Betting& betting = table.betting();
    if (opponents_.empty() && !betting.finished()) table.seat = betting.to_act();
    table.has_ended = betting.finished() && !table.is_fresh;

    encoding_.observe(table.referee->view(table.seat), outputs.observations.subspan(index * size, size));
    const Encoding::Menu menu = Encoding::menu(betting);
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
