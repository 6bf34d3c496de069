#include "alphapo/data/acpc/log_head.h"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/acpc.h"
#include "alphapo/data/history/history_formats.h"
#include "alphapo/poker/detail/rules_signature.h"

namespace alphapo::inline data {
namespace {

namespace fs = std::filesystem;

constexpr int format_version = 1;
constexpr std::string_view version_comment = "# AlphaPo hand history, format version ";
constexpr std::string_view game_comment = "# game ";
constexpr std::string_view dealers_comment = "# name/game/hands/seed ";

bool is_preset(const std::string& name) { return std::ranges::count(preset_names(), name) > 0; }

}  // namespace

std::string LogHead::format(const Rules& rules, bool with_rules) {
  std::string text = fmt::format("{}{}\n{}{}\n", version_comment, format_version, game_comment, acpc_name(rules.name));
  const bool built_in = is_preset(rules.name) && rules_signature(preset_rules(rules.name)) == rules_signature(rules);
  if (!with_rules || built_in) return text;
  for (const std::string& line : format_game_definition(rules)) text += fmt::format("# {}\n", line);
  return text;
}

void LogHead::add(const LineReader& reader) {
  const std::string_view line = trim(reader.line());
  if (line.starts_with(version_comment)) {
    ours_ = true;
    if (parse_integer(line.substr(version_comment.size())).value_or(0) > format_version)
      reader.fail_here("the format version is newer than this program reads; upgrade AlphaPo");
  } else if (line.starts_with(dealers_comment)) {
    const std::vector<std::string_view> words = split_words(line.substr(dealers_comment.size()));
    if (words.size() > 1) name_ = fs::path(words[1]).filename();
  } else if (ours_ && line.starts_with(game_comment)) {
    name_ = fs::path(trim(line.substr(game_comment.size()))).filename();
  } else if (ours_ && line == "# GAMEDEF") {
    definition_.emplace(HouseRules());
  } else if (definition_ && !definition_->ended()) {
    try {
      definition_->add_line(line.substr(1));
    } catch (const Error& error) {
      reader.fail_here(error.what());
    }
  }
}

std::vector<int> LogHead::max_raises() const {
  if (!ours_ || !is_preset(name_)) return {};
  const Rules rules = preset_rules(name_);
  if (!rules.is_holdem()) return {};
  std::vector<int> caps;
  caps.reserve(rules.streets.size());
  for (const Street& street : rules.streets) caps.push_back(street.max_raises);
  return caps;
}

std::optional<Rules> LogHead::game(const std::string& log_path, std::vector<std::string>& notes) const {
  if (definition_) {
    Rules rules = definition_->rules(notes);
    rules.name = name_;
    return rules;
  }
  if (name_.empty()) return std::nullopt;
  if (is_preset(name_)) return preset_rules(name_);
  for (const fs::path& folder : {fs::path(log_path).parent_path(), fs::path(".")}) {
    std::error_code ignored;
    if (fs::is_regular_file(folder / name_, ignored)) return read_acpc_game(folder / name_, notes);
  }
  if (ours_)
    fail("{} is a log of the game {}, which is not beside it; name that file with --game", log_path, in_quotes(name_));
  return std::nullopt;
}

}  // namespace alphapo::inline data
