#include <filesystem>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/line_reader.h"
#include "alphapo/data/acpc.h"
#include "alphapo/data/acpc/game_definition.h"

namespace alphapo {
namespace {

constexpr int max_lines = 10'000;

GameDefinition read_definition(const std::string& path) {
  GameDefinition definition(HouseRules::acpc());
  for (LineReader reader(path); reader.next();) {
    if (reader.number() > max_lines) reader.fail_here(fmt::format("more lines than the limit of {}", max_lines));
    try {
      definition.add_line(reader.line());
    } catch (const Error& error) {
      reader.fail_here(error.what());
    }
    if (definition.ended()) return definition;
  }
  fail("{}: the file is truncated or not a game: it has no line END GAMEDEF", path);
}

}  // namespace

Rules read_acpc_game(const std::string& path, std::vector<std::string>& notes) {
  const GameDefinition definition = read_definition(path);
  try {
    std::vector<std::string> own_notes;
    Rules rules = definition.rules(own_notes);
    rules.name = std::filesystem::path(path).filename().string();
    for (const std::string& note : own_notes) notes.push_back(fmt::format("{}: {}", path, note));
    return rules;
  } catch (const Error& error) {
    fail("{}: {}", path, error.what());
  }
}

Rules read_acpc_game(const std::string& path) {
  std::vector<std::string> ignored;
  return read_acpc_game(path, ignored);
}

}  // namespace alphapo
