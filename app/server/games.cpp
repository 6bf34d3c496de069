#include "alphapo/app/server/games.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/report/hand_story.h"
#include "alphapo/app/server/hand_json.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/risk_profile.h"

namespace alphapo::app {
namespace {

double risk_of(const Fields& fields, double fallback) {
  return fields.has("risk") ? fields.number("risk", 0, 2) : fallback;
}

std::vector<std::string> bots_of(const Fields& fields) {
  if (fields.has("bot") && fields.has("bots")) fail("give 'bot' or 'bots', and not both");
  return fields.has("bots") ? fields.texts("bots") : std::vector{fields.text("bot")};
}

/// Turns a total for the street, as the page shows it, into one for the hand. 0 stays the least raise.
int total_for_hand(const Betting& betting, int to) {
  const LegalMoves legal = betting.legal();
  if (to == 0 || !legal.raise) return 0;
  const int base = betting.street_base();
  if (base + to < legal.min_raise_to || base + to > legal.max_raise_to)
    fail("the amount must be from {} to {}, not {}", legal.min_raise_to - base, legal.max_raise_to - base, to);
  return base + to;
}

/// The stakes in a sentence or two.
std::string stakes_of(const Rules& rules, Stacks stacks) {
  const std::vector<Street>& streets = rules.streets;
  if (rules.is_continue_or_fold()) {
    std::vector<std::string> prices(streets.size());
    std::ranges::transform(streets, prices.begin(), [](const Street& street) { return std::to_string(street.price); });
    return fmt::format("Each player antes {}. Nobody bets: on each street you fold, or pay to continue ({}).",
                       rules.ante, join(prices, ", then "));
  }
  const std::string blinds = fmt::format("The blinds are {} and {}.", rules.big_blind() / 2, rules.big_blind());
  if (rules.structure == Structure::limit) {
    return fmt::format(
        "{} A bet or raise is {} up to the flop and {} after it, with at most {} raises before the flop "
        "and {} bets on a later street.",
        blinds, streets[0].bet_size, streets.back().bet_size, streets[0].max_raises, streets.back().max_raises);
  }
  return fmt::format("{} You may bet up to {}. {} {}{}.", blinds,
                     rules.structure == Structure::pot_limit ? "the pot" : "your whole stack",
                     stacks == Stacks::carried ? "Stacks start at" : "Every hand starts with stacks of",
                     with_commas(rules.stack(0)),
                     stacks == Stacks::carried ? " and carry over; whoever runs out buys in again" : "");
}

}  // namespace

struct Games::Game {
  Game(TableKind kind, std::vector<std::string> names, const std::vector<Player>& opponents, Stacks carrying,
       std::uint64_t seed)
      : table(std::move(kind)),
        bots(std::move(names)),
        stacks(carrying),
        sitting(table.rules(), opponents, seed, stacks) {}

  Json state() const {
    Json winnings = Json::array();
    for (const SeatedHand& hand : sitting.hands()) {
      if (hand.record.betting.finished()) winnings.push_back(static_cast<int>(hand.record.payoffs[hand.seat]));
    }
    Json json;
    json["id"] = id;
    json["step"] = step;
    json["game"] = table.game;
    json["stakes"] = stakes_of(sitting.rules(), stacks);
    json["bot"] = bots[0];
    json["bots"] = bots;
    json["carry"] = stacks == Stacks::carried;
    json["risk"] = risk;
    json["open"] = open;
    json["winnings"] = winnings;
    json["hand"] = hand_json(sitting.hand(), open);
    if (const std::optional<BotFailure>& failure = sitting.failure()) json["failure"] = failure->what();
    return json;
  }

  /// A move names the step that it answers, so a repeated or stale one does nothing.
  template <typename Move>
  Json move(const Fields& fields, const Move& make) {
    if (fields.number("step", 0, 1e15) != static_cast<double>(step))
      throw Refusal(409, "this move is repeated or out of date, so it was not played: the game has already gone on");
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
  TableKind table;
  std::vector<std::string> bots;  ///< from the person's left
  Stacks stacks;
  double risk = 0;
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

Json Games::options() const {
  // Scripts take every bot to play every one of `games`, so the others are in `tables` alone.
  return {{"games", {"limit", "continue-fold"}}, {"bots", opponents_.list()}, {"tables", opponents_.tables()}};
}

Json Games::create(std::string_view body) {
  const Fields fields(body, {"game", "bot", "bots", "carry", "risk", "open"});
  const std::vector<std::string> bots = bots_of(fields);
  const TableKind table = table_kind(fields.text("game", "limit"), static_cast<int>(bots.size()) + 1);
  const Stacks stacks = fields.flag("carry", false) ? Stacks::carried : Stacks::reset;
  const bool open = fields.flag("open", false);
  const double risk = risk_of(fields, RiskProfile().risk);
  std::vector<Player> players;
  std::map<std::string, int> copies;
  for (const std::string& bot : bots) {
    Player& player = players.emplace_back(opponents_.player(bot, table, risk));
    if (const int copy = ++copies[bot]; copy > 1) player.name += fmt::format("-{}", copy);
  }

  std::unique_lock lock(mutex_);
  const std::uint64_t seed = seed_ ? *seed_ + created_ : secret_seed();
  lock.unlock();
  const auto game = std::make_shared<Game>(table, bots, players, stacks, seed);
  game->risk = risk;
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
  const Fields fields(body, {"step", "action", "to"});
  const auto* const action = std::ranges::find(all_actions, fields.text("action"), action_name);
  if (action == all_actions.end()) fail("'action' must be fold, call or raise");
  if (fields.has("to") && *action != Action::raise) fail("'to' goes with a raise only");
  const int to = fields.has("to") ? static_cast<int>(fields.whole("to", 1, max_chips)) : 0;
  const Locked game = find(id);
  return game->move(fields, [&] {
    game->sitting.act({*action, total_for_hand(game->sitting.hand().record.betting, to)});
  });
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
  if (std::exchange(game->risk, risk) == risk) return game->state();
  for (std::size_t bot = 0; bot < game->bots.size(); ++bot) {
    if (game->bots[bot] == "alphapo")
      game->sitting.replace_opponent(bot, opponents_.player("alphapo", game->table, risk));
  }
  return game->state();
}

Json Games::hand(const std::string& id, std::size_t number) {
  const Locked game = find(id);
  if (number >= game->sitting.hands().size()) throw Refusal(404, "there is no such hand");
  return hand_json(game->sitting.hands()[number], game->open);
}

Json Games::hint(const std::string& id) {
  const Locked game = find(id);
  const Hint hint = game->sitting.hint();
  const Betting& betting = game->sitting.hand().record.betting;
  return {{"equity", hint.equity},
          {"break_even", hint.break_even},
          {"actions", {{"fold", hint.mix.fold}, {"call", hint.mix.call}, {"raise", hint.mix.raise}}},
          {"coach", hint.coach},
          {"action", action_name(hint.move.action)},
          {"label", action_label(betting, hint.move)},
          {"to", hint.move.action == Action::raise ? Json(hint.move.to - betting.street_base()) : Json()},
          {"reason", hint.reason},
          {"choices", choices_json(betting, hint.mix)}};
}

std::vector<RecordedHand> Games::finished_hands(const std::string& id) {
  const Locked game = find(id);
  std::vector<RecordedHand> hands;
  for (const SeatedHand& hand : game->sitting.hands()) {
    if (hand.record.betting.finished()) hands.push_back({hand.numbered(), hand.names});
  }
  return hands;
}

std::string Games::history(const std::string& id) {
  std::string text;
  for (const RecordedHand& hand : finished_hands(id))
    text += fmt::format("[{}]\n{}\n", hand.played.number, format_phh(hand.played, hand.names));
  return text;
}

}  // namespace alphapo::app
