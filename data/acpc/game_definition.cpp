#include "alphapo/data/acpc/game_definition.h"

#include <algorithm>
#include <array>
#include <functional>

#include <fmt/ranges.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/betting.h"

namespace alphapo::inline data {
namespace {

constexpr int dealers_first_player = 1;
constexpr int dealers_raise_cap = 255;
constexpr int dealers_stack = INT32_MAX;

/// In the order of `Structure`. ACPC has no "potlimit", and no words for antes, odd chips or houses; our logs need
/// them.
constexpr std::array<std::string_view, 3> structure_words{"limit", "potlimit", "nolimit"};

const std::vector<std::string> keys{"numplayers", "numrounds",    "stack",         "blind",
                                    "raisesize",  "firstplayer",  "maxraises",     "numsuits",
                                    "numranks",   "numholecards", "numboardcards", "ante"};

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

void fit_the_exact_algorithms(Rules& rules, std::vector<std::string>& notes) {
  cap_raises(rules, notes);
  std::int64_t raises = 0;
  for (const Street& street : rules.streets) raises += street.max_raises;
  if (raises > most_raises(rules)) fail("the caps on raises add up to more than the limit of {}", most_raises(rules));
}

/// A stack that is not given is endless at the dealer, and here the largest that there is.
std::vector<int> within_reach(std::vector<int> stacks) {
  for (int& stack : stacks) {
    if (stack == dealers_stack) stack = max_chips;
  }
  return stacks;
}

}  // namespace

void GameDefinition::add_line(std::string_view text) {
  const std::string line = to_lower(text.substr(0, text.find('#')));
  const std::vector<std::string_view> words = split_words(line, " \t=,");
  if (words.empty() || words[0] == "gamedef") return;
  if (words[0] == "end") {
    ended_ = true;
    return;
  }
  if (words[0] == "wholechips") {
    whole_chips_ = true;
    return;
  }
  if (words[0] == "acpcrules" || words[0] == "alphaporules") {
    house_ = words[0] == "acpcrules" ? HouseRules::acpc() : HouseRules();
    return;
  }
  if (const auto word = std::ranges::find(structure_words, words[0]); word != structure_words.end()) {
    structure_ = static_cast<Structure>(word - structure_words.begin());
    return;
  }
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
  const int seats = list("numPlayers", 1)[0];
  if (seats < 2 || seats > max_table_seats) fail("numPlayers must be from 2 to {}, not {}", max_table_seats, seats);
  const int rounds = list("numRounds", 1)[0];
  if (rounds < 1 || rounds > max_streets) fail("numRounds must be from 1 to {}, not {}", max_streets, rounds);
  const bool limit = structure_ == Structure::limit;

  Rules rules{.suits = list("numSuits", 1)[0],
              .ranks = list("numRanks", 1)[0],
              .hole_cards = list("numHoleCards", 1)[0],
              .ante = list("ante", 1, 0)[0],
              .blinds = list("blind", seats),
              .structure = structure_};
  if (seats > seat_count && !whole_chips_) rules.odd_chips = OddChips::fractions;  // two players never leave any
  for (int i = 0; i < rounds; ++i) {
    const int cap = list("maxRaises", rounds, dealers_raise_cap)[i];
    rules.streets.push_back({.board_cards = list("numBoardCards", rounds)[i],
                             .bet_size = limit ? list("raiseSize", rounds)[i] : std::ranges::max(rules.blinds),
                             .max_raises = !limit && cap == dealers_raise_cap ? Street::no_cap : cap,
                             .first_seat = list("firstPlayer", rounds, dealers_first_player)[i] - 1});
  }
  if (limit && seats == seat_count) fit_the_exact_algorithms(rules, notes);
  if (std::ranges::max(rules.blinds) == 0 && rules.ante == 0) fail("a game needs a blind or an ante");

  const std::vector<int> stacks = list("stack", seats, dealers_stack);
  if (!limit || std::ranges::min(stacks) < rules.largest_loss()) rules.stacks = within_reach(stacks);
  // Houses differ only once someone is all-in, and the dealer has no pot-limit.
  if (!rules.stacks.empty() && structure_ != Structure::pot_limit) rules.house = house_;
  rules.validate();
  return rules;
}

std::vector<std::string> format_game_definition(const Rules& rules) {
  if (!rules.antes.empty() || std::ranges::any_of(rules.streets, &Street::price)) return {};
  const auto by_round = [&](std::string_view name, const auto& number_of) {
    std::string line = fmt::format("{} =", name);
    for (const Street& street : rules.streets) line += fmt::format(" {}", std::invoke(number_of, street));
    return line;
  };
  std::vector<std::string> lines{"GAMEDEF", std::string(structure_words[static_cast<int>(rules.structure)])};
  if (rules.seats() > seat_count && rules.odd_chips != OddChips::fractions) lines.emplace_back("wholeChips");
  if (rules.house == HouseRules::acpc()) lines.emplace_back("acpcRules");
  lines.push_back(fmt::format("numPlayers = {}", rules.seats()));
  lines.push_back(fmt::format("numRounds = {}", rules.street_count()));
  if (!rules.stacks.empty()) lines.push_back(fmt::format("stack = {}", fmt::join(rules.stacks, " ")));
  if (rules.ante > 0) lines.push_back(fmt::format("ante = {}", rules.ante));
  lines.push_back(fmt::format("blind = {}", fmt::join(rules.blinds, " ")));
  if (rules.structure == Structure::limit) lines.push_back(by_round("raiseSize", &Street::bet_size));
  lines.push_back(by_round("firstPlayer", [](const Street& street) { return street.first_seat + 1; }));
  lines.push_back(
      by_round("maxRaises", [](const Street& street) { return std::min(street.max_raises, dealers_raise_cap); }));
  lines.push_back(fmt::format("numSuits = {}", rules.suits));
  lines.push_back(fmt::format("numRanks = {}", rules.ranks));
  lines.push_back(fmt::format("numHoleCards = {}", rules.hole_cards));
  lines.push_back(by_round("numBoardCards", &Street::board_cards));
  lines.emplace_back("END GAMEDEF");
  return lines;
}

}  // namespace alphapo::inline data
