#include "alphapo/app/server/games.h"

#include <algorithm>

#include "alphapo/app/server/hand_json.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/registry.h"
#include "alphapo/bot/risk_profile.h"

namespace alphapo::app {
namespace {

const std::vector<std::string> game_names{"limit", "continue-fold"};

/// A page picks one of these by its name. No text from a request ever reaches the registry, which could open files.
struct Opponent {
  std::string name;
  std::string description;
  std::string summary;
};

const std::vector<Opponent>& opponents() {
  static const std::vector<Opponent> all = [] {
    std::vector<Opponent> list{
        {"alphapo-tuned", "alphapo:profile=tuned", "AlphaPo with the profile that it tuned for limit hold'em"},
        {"beliefs-thesis", "beliefs:model=thesis", "the beliefs agent with the rules of its thesis"}};
    const BotRegistry registry = BotRegistry::builtin();
    for (const BotEntry& entry : registry.entries()) list.push_back({entry.name, entry.name, entry.summary});
    std::ranges::sort(list, {}, &Opponent::name);
    return list;
  }();
  return all;
}

Player make_opponent(const std::string& name, double risk, const BotContext& context) {
  const auto found = std::ranges::find(opponents(), name, &Opponent::name);
  if (found == opponents().end()) fail("{} is not one of the bots that /api/options lists", in_quotes(name));
  return {name, BotRegistry::builtin()
                    .player(name == "alphapo" ? fmt::format("alphapo:risk={}", risk) : found->description, context)
                    .make};
}

double risk_of(const Fields& fields, double fallback) {
  return fields.has("risk") ? fields.number("risk", 0, 2) : fallback;
}

}  // namespace

struct Games::Game {
  Game(std::string opponent, double risk_factor, const BotContext& context, std::uint64_t seed)
      : bot(std::move(opponent)), risk(risk_factor), sitting(context.rules, make_opponent(bot, risk, context), seed) {}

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

Json Games::options() {
  Json json{{"games", game_names}};
  for (const Opponent& opponent : opponents())
    json["bots"].push_back({{"name", opponent.name}, {"summary", opponent.summary}});
  return json;
}

Json Games::create(std::string_view body) {
  const Fields fields(body, {"game", "bot", "risk", "open"});
  const std::string name = fields.text("game", "limit");
  if (std::ranges::count(game_names, name) == 0) throw Error(unknown_name("game", name, game_names));
  const bool open = fields.flag("open", false);
  std::unique_lock lock(mutex_);
  const std::uint64_t seed = seed_ ? *seed_ + created_ : secret_seed();
  lock.unlock();
  const auto game = std::make_shared<Game>(fields.text("bot"), risk_of(fields, RiskProfile().risk),
                                           BotContext{preset_rules(name), lookahead_}, seed);
  game->open = open;
  lock.lock();
  ++created_;
  games_.push_front(game);
  if (games_.size() > max_games) games_.pop_back();
  return game->state();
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
    game->sitting.replace_opponent(make_opponent(game->bot, risk, {game->sitting.rules(), lookahead_}));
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
