#include "alphapo/app/server/opponents.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/sitting/hint.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/referee.h"
#include "alphapo/poker/games.h"

namespace alphapo::app {
namespace {

struct BuiltIn {
  std::string name;
  std::string description;
  std::string summary;
};

const std::vector<BuiltIn>& built_in_bots() {
  static const std::vector<BuiltIn> all = [] {
    std::vector<BuiltIn> list{
        {"alphapo-tuned", "alphapo:profile=tuned", "AlphaPo with the profile that it tuned for limit hold'em"},
        {"beliefs-thesis", "beliefs:model=thesis", "the beliefs agent with the rules of its thesis"}};
    const BotRegistry registry = BotRegistry::builtin();
    for (const BotEntry& entry : registry.entries()) list.push_back({entry.name, entry.name, entry.summary});
    std::ranges::sort(list, {}, &BuiltIn::name);
    return list;
  }();
  return all;
}

const std::vector<std::string> table_games{"limit", "no-limit", "pot-limit", "continue-fold"};

std::vector<TableKind> table_kinds() {
  std::vector<TableKind> kinds;
  for (const std::string& game : table_games) {
    const int most = has_any_seats(game) ? TableKind::most_seats : seat_count;
    for (int seats = seat_count; seats <= most; ++seats) kinds.push_back({game, seats});
  }
  return kinds;
}

/// Throws if the bot does not play the game.
Player admitted(const BotRegistry& registry, const std::string& description, const BotContext& context) {
  Player player = registry.player(description, context);
  Referee::admit(*player.make(), player.name, context.rules);
  return player;
}

/// Finding out means loading each bot for each table, so it is done once.
const std::vector<std::string>& built_in_names_at(const TableKind& table) {
  static const auto names = [] {
    std::map<TableKind, std::vector<std::string>> all;
    for (const TableKind& kind : table_kinds()) {
      for (const BuiltIn& bot : built_in_bots()) {
        try {
          admitted(BotRegistry::builtin(), bot.description, {kind.rules()});
          all[kind].push_back(bot.name);
        } catch (const Error&) {
          continue;  // it does not play there
        }
      }
    }
    return all;
  }();
  return names.at(table);
}

}  // namespace

Rules TableKind::rules() const { return game_rules(game, seats); }

TableKind table_kind(const std::string& game, int seats) {
  if (std::ranges::count(table_games, game) == 0) throw Error(unknown_name("game", game, table_games));
  if (seats < seat_count || seats > TableKind::most_seats)
    fail("a table takes 1 to {} bots, not {}", TableKind::most_seats - 1, seats - 1);
  if (seats > seat_count && !has_any_seats(game)) fail("{} is played against one bot", game);
  return {game, seats};
}

Opponents::Opponents(Lookahead lookahead, const std::atomic<bool>* stop)
    : lookahead_(std::move(lookahead)), stop_(stop) {}

BotContext Opponents::context_at(const TableKind& table) const {
  return {.rules = table.rules(), .lookahead = lookahead_, .stop = stop_};
}

void Opponents::add(const std::string& description, const BotRegistry& registry) {
  Guest guest{std::string(trim(description))};
  if (std::ranges::count(built_in_bots(), guest.name, &BuiltIn::name) > 0) return;
  if (std::ranges::count(guests_, guest.name, &Guest::name) > 0) return;
  for (const TableKind& table : table_kinds()) {
    try {
      guest.players.emplace(table, admitted(registry, description, context_at(table)));
    } catch (const Error& error) {
      guest.refusals.emplace(table, error.what());
    }
  }
  if (guest.players.empty()) throw Error(guest.refusals.at(table_kinds()[0]));
  guests_.push_back(std::move(guest));
}

Json Opponents::list() const {
  Json json = Json::array();
  for (const Guest& guest : guests_) json.push_back({{"name", guest.name}, {"summary", "your own bot"}, {"own", true}});
  for (const BuiltIn& bot : built_in_bots())
    json.push_back({{"name", bot.name}, {"summary", bot.summary}, {"own", false}});
  return json;
}

Json Opponents::tables() const {
  Json json = Json::array();
  for (const TableKind& table : table_kinds()) {
    std::vector<std::string> names;
    for (const Guest& guest : guests_) {
      if (guest.players.contains(table)) names.push_back(guest.name);
    }
    const std::string first = names.empty() ? strongest_bot(table.rules()) : names[0];
    std::ranges::copy(built_in_names_at(table), std::back_inserter(names));
    json.push_back({{"game", table.game},
                    {"seats", table.seats},
                    {"has_stacks", !table.rules().stacks.empty()},
                    {"bots", names},
                    {"default", first}});
  }
  return json;
}

Player Opponents::player(const std::string& name, const TableKind& table, double risk) const {
  if (const auto guest = std::ranges::find(guests_, name, &Guest::name); guest != guests_.end()) {
    if (!guest->players.contains(table)) fail("{} does not play {}: {}", name, table.game, guest->refusals.at(table));
    return guest->players.at(table);
  }
  const auto found = std::ranges::find(built_in_bots(), name, &BuiltIn::name);
  if (found == built_in_bots().end()) fail("{} is not one of the bots that /api/options lists", in_quotes(name));
  const std::string description = name == "alphapo" ? fmt::format("alphapo:risk={}", risk) : found->description;
  return {name, BotRegistry::builtin().player(description, context_at(table)).make};
}

}  // namespace alphapo::app
