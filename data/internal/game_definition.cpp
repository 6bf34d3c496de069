#include "alphapo/data/internal/game_definition.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/betting.h"

namespace alphapo {
namespace {

constexpr int dealers_first_player = 1;
constexpr int dealers_raise_cap = 255;

const std::vector<std::string> keys{"numplayers", "numrounds",    "stack",        "blind",
                                    "raisesize",  "firstplayer",  "maxraises",    "numsuits",
                                    "numranks",   "numholecards", "numboardcards"};

/// The limit on the raises of a whole hand, which keeps the tree of a game within reach of `solve` and `exploit`.
int most_raises(const Rules& rules) { return Betting::max_history - 3 * rules.street_count(); }

/// Shares what is left of our limit on raises among the rounds that have no cap of their own.
void cap_raises(Rules& rules, std::vector<std::string>& notes) {
  int left = most_raises(rules);
  int uncapped = 0;
  for (const Street& street : rules.streets) {
    if (street.max_raises == dealers_raise_cap) {
      ++uncapped;
    } else {
      left -= std::min(left, street.max_raises);
    }
  }
  if (uncapped == 0) return;
  const int cap = std::max(1, left / uncapped);
  for (Street& street : rules.streets) {
    if (street.max_raises == dealers_raise_cap) street.max_raises = cap;
  }
  notes.push_back(
      fmt::format("a round without maxRaises allows {} raises at ACPC's dealer; here it allows {}, which is our limit",
                  dealers_raise_cap, cap));
}

}  // namespace

void GameDefinition::add_line(std::string_view text) {
  const std::string line = to_lower(text.substr(0, text.find('#')));
  const std::vector<std::string_view> words = split_words(line, " \t=,");
  if (words.empty() || words[0] == "gamedef" || words[0] == "limit") return;
  if (words[0] == "end") {
    ended_ = true;
    return;
  }
  if (words[0] == "nolimit") fail("this is a no-limit game, and only limit betting is supported");
  if (std::ranges::count(keys, words[0]) == 0) throw Error(unknown_name("setting", words[0], keys));
  std::vector<int>& values = settings_[std::string(words[0])];
  if (!values.empty()) fail("{} is given twice", words[0]);
  for (const std::string_view word : std::span(words).subspan(1)) {
    const std::optional<std::int64_t> value = parse_integer(word);
    if (!value || *value < 0 || *value > INT32_MAX)
      fail("{} takes whole numbers from 0 up, not {}", words[0], in_quotes(word));
    values.push_back(static_cast<int>(*value));
  }
}

/// As at the dealer, numbers past `count` are ignored, and a short list is filled with the default if there is one.
std::vector<int> GameDefinition::list(const std::string& name, std::size_t count, std::optional<int> fallback) const {
  const auto found = settings_.find(to_lower(name));
  if (found == settings_.end() && !fallback) fail("{} is missing", name);
  std::vector<int> values = found == settings_.end() ? std::vector<int>() : found->second;
  if (values.size() < count && !fallback) fail("{} needs {} number(s), not {}", name, count, values.size());
  values.resize(count, fallback.value_or(0));
  return values;
}

Rules GameDefinition::rules(std::vector<std::string>& notes) const {
  if (const int seats = list("numPlayers", 1)[0]; seats != seat_count)
    fail("this game has {} players, and only heads-up games (2 seats) are supported", seats);
  const int rounds = list("numRounds", 1)[0];
  if (rounds < 1 || rounds > max_streets) fail("numRounds must be from 1 to {}, not {}", max_streets, rounds);

  Rules rules{.suits = list("numSuits", 1)[0],
              .ranks = list("numRanks", 1)[0],
              .hole_cards = list("numHoleCards", 1)[0],
              .blinds = list("blind", seat_count)};
  for (int i = 0; i < rounds; ++i) {
    rules.streets.push_back({.board_cards = list("numBoardCards", rounds)[i],
                             .bet_size = list("raiseSize", rounds)[i],
                             .max_raises = list("maxRaises", rounds, dealers_raise_cap)[i],
                             .first_seat = list("firstPlayer", rounds, dealers_first_player)[i] - 1});
  }
  cap_raises(rules, notes);
  std::int64_t raises = 0;
  for (const Street& street : rules.streets) raises += street.max_raises;
  if (raises > most_raises(rules)) fail("the caps on raises add up to more than the limit of {}", most_raises(rules));
  rules.validate();
  if (std::ranges::min(list("stack", seat_count, INT32_MAX)) < rules.largest_loss())
    fail("a stack of less than {} can run out, and all-in play is not supported", rules.largest_loss());
  return rules;
}

std::vector<std::string> format_game_definition(const Rules& rules) {
  if (rules.ante > 0 || std::ranges::any_of(rules.streets, &Street::price)) return {};
  const auto by_round = [&](std::string_view name, int Street::*member, int offset = 0) {
    std::string line = fmt::format("{} =", name);
    for (const Street& street : rules.streets) line += fmt::format(" {}", street.*member + offset);
    return line;
  };
  return {"GAMEDEF",
          "limit",
          fmt::format("numPlayers = {}", rules.seats()),
          fmt::format("numRounds = {}", rules.street_count()),
          fmt::format("blind = {}", fmt::join(rules.blinds, " ")),
          by_round("raiseSize", &Street::bet_size),
          by_round("firstPlayer", &Street::first_seat, 1),
          by_round("maxRaises", &Street::max_raises),
          fmt::format("numSuits = {}", rules.suits),
          fmt::format("numRanks = {}", rules.ranks),
          fmt::format("numHoleCards = {}", rules.hole_cards),
          by_round("numBoardCards", &Street::board_cards),
          "END GAMEDEF"};
}

}  // namespace alphapo
