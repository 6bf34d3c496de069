#include <map>

#include <nlohmann/json.hpp>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/sites/site_readers.h"
#include "alphapo/data/sites/site_words.h"

namespace alphapo::inline data {
namespace {

using nlohmann::json;
using Step = SiteHand::Event::Kind;

/// In lower case. Every amount is what the player adds.
const std::map<std::string, Step>& open_actions() {
  static const std::map<std::string, Step> actions{{"dealt cards", Step::deal},
                                                   {"shows cards", Step::show},
                                                   {"mucks cards", Step::muck},
                                                   {"post ante", Step::ante},
                                                   {"post sb", Step::small_blind},
                                                   {"post bb", Step::big_blind},
                                                   {"post extra blind", Step::big_blind},
                                                   {"straddle", Step::straddle},
                                                   {"post dead", Step::dead_blind},
                                                   {"fold", Step::fold},
                                                   {"check", Step::check},
                                                   {"bet", Step::put_in},
                                                   {"raise", Step::put_in},
                                                   {"call", Step::put_in},
                                                   {"payout", Step::sold}};
  return actions;
}

/// Null if it is missing.
const json& field_of(const json& object, const char* key) {
  static const json nothing;
  const auto found = object.find(key);
  return found == object.end() ? nothing : *found;
}

std::string_view text_of(const json& object, const char* key) {
  const json& value = field_of(object, key);
  return value.is_string() ? value.get_ref<const std::string&>() : std::string_view();
}

/// 0 if it is missing.
double amount_of(const json& object, const char* key) {
  const json& value = field_of(object, key);
  if (value.is_null()) return 0;
  const std::optional<double> amount = value.is_number() ? value.get<double>() : parse_number(text_of(object, key));
  if (!amount) fail("{} is not a number", key);
  return *amount;
}

int seat_of(const json& object, const char* key) {
  return static_cast<int>(std::clamp(amount_of(object, key), 0.0, 1e6));
}

CardList cards_of(const json& object) {
  std::string text = "[";
  for (const json& card : field_of(object, "cards"))
    text += (card.is_string() ? card.get<std::string>() : card.dump()) + " ";
  return first_cards_in(text);
}

class OpenHandReader {
 public:
  explicit OpenHandReader(const json& source) : source_(source) {
    const json& number = field_of(source, "game_number");
    id_ = number.is_string() ? number.get<std::string>() : number.dump();
    hand.id = id_;
    hand.is_complete = true;
    hand.other_game = other_game_in(text_of(source, "game_type"));
    if (!hand.other_game.empty()) return;
    read_terms();
    read_players();
    for (const json& round : field_of(source, "rounds")) read_round(round);
    for (const json& pot : field_of(source, "pots")) read_pot(pot);
  }

  SiteHand hand;

 private:
  void read_terms() {
    const json& limit = field_of(source_, "bet_limit");
    const std::string type = to_lower(text_of(limit, "bet_type"));
    hand.structure = type == "fl" ? Structure::limit : type == "pl" ? Structure::pot_limit : Structure::no_limit;
    hand.cap = amount_of(limit, "bet_cap");
    hand.big_blind = amount_of(source_, "big_blind_amount");
    hand.time = time_in(text_of(source_, "start_date_utc"));
    hand.money = text_of(source_, "currency");
    if (field_of(source_, "tournament") == true) hand.money = tournament_chips;
    if (source_.contains("dealer_seat")) hand.button = seat_of(source_, "dealer_seat");
  }

  void read_players() {
    for (const json& player : field_of(source_, "players")) {
      const json& id = field_of(player, "id");
      if (!id.is_null() && id == field_of(source_, "hero_player_id")) hand.hero = static_cast<int>(ids_.size());
      ids_.push_back(&id);
      hand.players.push_back({text_of(player, "name"), seat_of(player, "seat"), amount_of(player, "starting_stack")});
    }
  }

  int player_of(const json& object) const {
    const json& id = field_of(object, "player_id");
    const auto found = std::ranges::find_if(ids_, [&](const json* known) { return *known == id; });
    if (found == ids_.end()) fail("no player has the id {}", in_quotes(id.dump()));
    return static_cast<int>(found - ids_.begin());
  }

  void read_round(const json& round) {
    const std::string street = to_lower(text_of(round, "street"));
    CardList cards = cards_of(round);
    if (street != "flop" && cards.size() > 1) cards = CardList(cards.cards().last(1));  // some repeat the board so far
    if (street == "flop" || street == "turn" || street == "river")
      hand.events.push_back({.kind = Step::board, .cards = cards, .source = text_of(round, "street")});

    for (const json& action : field_of(round, "actions")) {
      const std::string_view name = text_of(action, "action");
      if (to_lower(name) == "added to pot") hand.house_money += amount_of(action, "amount");
      const auto step = open_actions().find(to_lower(name));
      if (step == open_actions().end()) continue;  // such as sitting down, or adding chips
      hand.events.push_back({step->second, player_of(action), amount_of(action, "amount"), cards_of(action), name});
    }
  }

  void read_pot(const json& pot) {
    hand.total_pot = hand.total_pot.value_or(0) + amount_of(pot, "amount");
    hand.fees = hand.fees.value_or(0) + amount_of(pot, "rake") + amount_of(pot, "jackpot");
    for (const json& win : field_of(pot, "player_wins")) {
      hand.events.push_back({Step::won, player_of(win), amount_of(win, "win_amount")});
      if (const double sold = amount_of(win, "cashout_amount"); sold > 0)
        hand.events.push_back({Step::sold, player_of(win), sold});
    }
  }

  const json& source_;
  std::string id_;
  std::vector<const json*> ids_;  // by player
};

}  // namespace

HandReading read_open_hand(std::string_view text, const SiteHandVisitor& visit) {
  constexpr int deepest = 32;  // comparing and printing recurse
  int depth = 0;
  for (const char letter : text) {
    depth += static_cast<int>(letter == '[' || letter == '{') - static_cast<int>(letter == ']' || letter == '}');
    if (depth > deepest) fail("it is nested too deeply");
  }
  const json parsed = json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (parsed.is_discarded()) fail("it is not valid JSON");
  const json& source = parsed.contains("ohh") ? parsed["ohh"] : parsed;
  if (!source.contains("rounds")) fail("this JSON is not an Open Hand History: it has no rounds");
  return visit(OpenHandReader(source).hand);
}

}  // namespace alphapo::inline data
