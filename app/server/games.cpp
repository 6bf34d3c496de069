#include "alphapo/app/server/games.h"

#include <algorithm>

#include "alphapo/app/server/hand_json.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/risk_profile.h"

namespace alphapo::app {
namespace {

double risk_of(const Fields& fields, double fallback) {
  return fields.has("risk") ? fields.number("risk", 0, 2) : fallback;
}

}  // namespace

struct Games::Game {
  Game(const Rules& rules, const Player& opponent, double risk_factor, std::uint64_t seed)
      : bot(opponent.name), risk(risk_factor), sitting(rules, opponent, seed) {}

  Json state() const {
    Json winnings = Json::array();
    for (const SeatedHand& hand : sitting.hands()) {
      if (hand.record.betting.finished()) winnings.push_back(static_cast<int>(hand.record.payoffs[hand.seat]));
    }
    return {{"id", id},     {"step", step}, {"game", sitting.rules().name}, {"bot", bot},
            {"risk", risk}, {"open", open}, {"winnings", winnings},         {"hand", hand_json(sitting.hand(), open)}};
  }

  /// A move names the step that it answers, so a repeated or stale one does nothing.
  template <typename Move>
  Json move(const Fields& fields, const Move& make) {
    if (fields.number("step", 0, 1e15) != static_cast<double>(step))
      throw Refusal(409, fmt::format("this move is repeated or out of date: the game is at step {}", step));
    try {
      make();
    } catch (const Error& error) {
      throw Refusal(409, error.what());
    }
    ++step;
    return state();
  }

  const std::string id = secret_id();
  std::mutex mutex;
  std::string bot;
  double risk;
  bool open = false;
  std::int64_t step = 0;
  Sitting sitting;
};

struct Games::Locked {
  explicit Locked(std::shared_ptr<Game> found) : game(std::move(found)), lock(game->mutex) {}
  Game* operator->() const { return game.get(); }

  std::shared_ptr<Game> game;
  std::lock_guard<std::mutex> lock;
};

Games::Locked Games::find(const std::string& id) {
  std::unique_lock lock(mutex_);
  const auto found = std::ranges::find_if(games_, [&](const std::shared_ptr<Game>& game) { return game->id == id; });
  if (found == games_.end()) throw Refusal(404, "there is no such game; the server may have been restarted");
  games_.splice(games_.begin(), games_, found);
  std::shared_ptr<Game> game = *found;
  lock.unlock();
  return Locked(std::move(game));
}

Json Games::options() const { return {{"games", table_games()}, {"bots", opponents_.list()}}; }

Json Games::create(std::string_view body) {
  const Fields fields(body, {"game", "bot", "risk", "open"});
  const std::string name = fields.text("game", "limit");
  if (std::ranges::count(table_games(), name) == 0) throw Error(unknown_name("game", name, table_games()));
  const bool open = fields.flag("open", false);
  std::unique_lock lock(mutex_);
  const std::uint64_t seed = seed_ ? *seed_ + created_ : secret_seed();
  lock.unlock();
  const double risk = risk_of(fields, RiskProfile().risk);
  const auto game =
      std::make_shared<Game>(preset_rules(name), opponents_.player(fields.text("bot"), name, risk), risk, seed);
  game->open = open;
  lock.lock();
  ++created_;
  games_.push_front(game);
  if (games_.size() > max_games) games_.pop_back();
  return game->state();
}

void Games::close() {
  const std::lock_guard lock(mutex_);
  // The game used last goes last, so that what its bot saves is what stays.
  for (; !games_.empty(); games_.pop_back()) Locked(games_.back())->sitting.leave();
}

Json Games::state(const std::string& id) { return find(id)->state(); }

Json Games::act(const std::string& id, std::string_view body) {
  const Fields fields(body, {"step", "action"});
  const auto* const action = std::ranges::find(all_actions, fields.text("action"), action_name);
  if (action == all_actions.end()) fail("'action' must be fold, call or raise");
  const Locked game = find(id);
  return game->move(fields, [&] { game->sitting.act(*action); });
}

Json Games::deal(const std::string& id, std::string_view body) {
  const Locked game = find(id);
  return game->move(Fields(body, {"step"}), [&] { game->sitting.deal(); });
}

Json Games::change_settings(const std::string& id, std::string_view body) {
  const Fields fields(body, {"risk", "open"});
  const Locked game = find(id);
  const double risk = risk_of(fields, game->risk);
  game->open = fields.flag("open", game->open);
  if (std::exchange(game->risk, risk) != risk && game->bot == "alphapo") {
    game->sitting.replace_opponent(opponents_.player(game->bot, game->sitting.rules().name, risk));
  }
  return game->state();
}

Json Games::hand(const std::string& id, std::size_t number) {
  const Locked game = find(id);
  if (number >= game->sitting.hands().size()) throw Refusal(404, "there is no such hand");
  return hand_json(game->sitting.hands()[number], game->open);
}

Json Games::hint(const std::string& id) {
  const Hint hint = find(id)->sitting.hint();
  return {{"equity", hint.equity},
          {"break_even", hint.break_even},
          {"actions",
           {{"fold", hint.equilibrium.value().fold},
            {"call", hint.equilibrium.value().call},
            {"raise", hint.equilibrium.value().raise}}}};
}

std::string Games::history(const std::string& id) {
  const Locked game = find(id);
  std::string text;
  for (const SeatedHand& hand : game->sitting.hands()) {
    if (hand.record.betting.finished())
      text += fmt::format("[{}]\n{}\n", hand.record.number + 1, format_phh(hand.record, game->sitting.names(hand)));
  }
  return text;
}

}  // namespace alphapo::app
