#include <algorithm>
#include <filesystem>
#include <map>

#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/line_reader.h"
#include "alphapo/base/internal/text.h"
#include "alphapo/data/acpc.h"

namespace alphapo {
namespace {

constexpr int max_lines = 10'000;

using Settings = std::map<std::string, std::vector<int>>;

const std::vector<std::string> keys{"numplayers", "numrounds",    "stack",        "blind",
                                    "raisesize",  "firstplayer",  "maxraises",    "numsuits",
                                    "numranks",   "numholecards", "numboardcards"};

Settings read_settings(const std::string& path) {
  Settings settings;
  for (LineReader reader(path); reader.next();) {
    if (reader.number() > max_lines) reader.fail_here(fmt::format("more lines than the limit of {}", max_lines));
    const std::string line = to_lower(reader.line().substr(0, reader.line().find('#')));
    const std::vector<std::string_view> words = split_words(line, " \t=,");
    if (words.empty() || words[0] == "gamedef" || words[0] == "limit") continue;
    if (words[0] == "end") return settings;
    if (words[0] == "nolimit") reader.fail_here("this is a no-limit game, and only limit betting is supported");
    if (std::ranges::count(keys, words[0]) == 0) reader.fail_here(unknown_name("setting", words[0], keys));
    std::vector<int>& values = settings[std::string(words[0])];
    if (!values.empty()) reader.fail_here(fmt::format("{} is given twice", words[0]));
    for (const std::string_view word : std::span(words).subspan(1)) {
      const std::optional<std::int64_t> value = parse_integer(word);
      if (!value || *value < 0 || *value > INT32_MAX)
        reader.fail_here(fmt::format("{} takes whole numbers from 0 up, not {}", words[0], in_quotes(word)));
      values.push_back(static_cast<int>(*value));
    }
  }
  fail("{}: the file is truncated or not a game: it has no line END GAMEDEF", path);
}

Rules make_rules(const Settings& settings) {
  const auto list = [&](const std::string& name, std::size_t count) {
    const auto found = settings.find(to_lower(name));
    if (found == settings.end()) fail("{} is missing", name);
    if (found->second.size() != count) fail("{} needs {} number(s), not {}", name, count, found->second.size());
    return found->second;
  };
  if (const int seats = list("numPlayers", 1)[0]; seats != seat_count)
    fail("this game has {} players, and only heads-up games (2 seats) are supported", seats);
  const int rounds = list("numRounds", 1)[0];
  if (rounds < 1 || rounds > max_streets) fail("numRounds must be from 1 to {}, not {}", max_streets, rounds);

  Rules rules{.suits = list("numSuits", 1)[0],
              .ranks = list("numRanks", 1)[0],
              .hole_cards = list("numHoleCards", 1)[0],
              .blinds = list("blind", seat_count)};
  for (int i = 0; i < rounds; ++i) {
    const int first = settings.contains("firstplayer") ? list("firstPlayer", rounds)[i] : 1;
    rules.streets.push_back(
        {list("numBoardCards", rounds)[i], list("raiseSize", rounds)[i], list("maxRaises", rounds)[i], first - 1});
  }
  rules.validate();
  if (settings.contains("stack") && std::ranges::min(list("stack", seat_count)) < rules.largest_loss()) {
    fail("a stack of less than {} can run out, and all-in play is not supported", rules.largest_loss());
  }
  return rules;
}

}  // namespace

Rules read_acpc_game(const std::string& path) {
  const Settings settings = read_settings(path);
  try {
    Rules rules = make_rules(settings);
    rules.name = std::filesystem::path(path).filename().string();
    return rules;
  } catch (const Error& error) {
    fail("{}: {}", path, error.what());
  }
}

}  // namespace alphapo
