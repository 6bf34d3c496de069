#include "alphapo/app/server/opponents.h"

#include <algorithm>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/referee.h"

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

}  // namespace

const std::vector<std::string>& table_games() {
  static const std::vector<std::string> games{"limit", "continue-fold"};
  return games;
}

Opponents::Opponents(Lookahead lookahead) : lookahead_(std::move(lookahead)) {}

void Opponents::add(const std::string& description, const BotRegistry& registry) {
  Guest guest{std::string(trim(description))};
  if (std::ranges::count(built_in_bots(), guest.name, &BuiltIn::name) > 0) return;
  if (std::ranges::count(guests_, guest.name, &Guest::name) > 0) return;
  for (const std::string& game : table_games()) {
    try {
      const BotContext context{preset_rules(game), lookahead_};
      const Player player = registry.player(description, context);
      Referee::admit(*player.make(), player.name, context.rules);
      guest.by_game.emplace(game, player);
    } catch (const Error& error) {
      if (guest.refusal.empty()) guest.refusal = error.what();
    }
  }
  if (guest.by_game.empty()) throw Error(guest.refusal);
  guests_.push_back(std::move(guest));
}

Json Opponents::list() const {
  Json json = Json::array();
  for (const Guest& guest : guests_) json.push_back({{"name", guest.name}, {"summary", "your own bot"}, {"own", true}});
  for (const BuiltIn& bot : built_in_bots())
    json.push_back({{"name", bot.name}, {"summary", bot.summary}, {"own", false}});
  return json;
}

Player Opponents::player(const std::string& name, const std::string& game, double risk) const {
  if (const auto guest = std::ranges::find(guests_, name, &Guest::name); guest != guests_.end()) {
    if (!guest->by_game.contains(game)) fail("{} does not play {}: {}", name, game, guest->refusal);
    return guest->by_game.at(game);
  }
  const auto found = std::ranges::find(built_in_bots(), name, &BuiltIn::name);
  if (found == built_in_bots().end()) fail("{} is not one of the bots that /api/options lists", in_quotes(name));
  const std::string description = name == "alphapo" ? fmt::format("alphapo:risk={}", risk) : found->description;
  return {name, BotRegistry::builtin().player(description, {preset_rules(game), lookahead_}).make};
}

}  // namespace alphapo::app
