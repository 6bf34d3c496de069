#include <algorithm>
#include <filesystem>
#include <span>

#include <fmt/ranges.h>

#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/line_reader.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/base/detail/toml_file.h"
#include "alphapo/bot/risk_profile.h"

namespace alphapo {
namespace embedded {
std::string_view tuned_profile();
std::string_view graded_profile();
}  // namespace embedded

namespace {

constexpr int format_version = 1;
constexpr std::string_view format_name = "alphapo-profile";
constexpr std::size_t max_file_bytes = 1 << 16;
// TOML cut between two lines is still TOML, so the files that we write say where they end.
constexpr std::string_view opening_line = "# AlphaPo profile. It is whole if it has its closing line.";
constexpr std::string_view closing_line = "# End of profile.";

struct Field {
  std::string name;
  std::span<double> values;
  std::string_view comment;
};

std::vector<Field> fields_of(RiskProfile& profile) {
  return {
      {"risk", {&profile.risk, 1}, "Rf"},
      {"scale", {&profile.scale, 1}, "C"},
      {"weights", profile.weights, "W, from high card to royal flush"},
      {"thresholds", profile.thresholds, "to continue in a game without raises, from preflop to river"},
      {"call_thresholds", profile.call_thresholds, "to call in a limit game, times the price, from preflop to river"},
      {"raise_thresholds", profile.raise_thresholds, "to raise, times one plus the price, from preflop to river"}};
}

void read_field(const Field& field, const toml::node& node) {
  const auto number = [&](const toml::node& item) {
    const std::optional<double> value = item.is_number() ? item.value<double>() : std::nullopt;
    if (!value) fail("{} takes numbers, without quotes", field.name);
    return *value;
  };
  if (field.values.size() == 1) {
    field.values[0] = number(node);
    return;
  }
  const toml::array* const list = node.as_array();
  if (list == nullptr || list->size() != field.values.size()) {
    fail("{} must be a list of {} numbers: {}", field.name, field.values.size(), field.comment);
  }
  for (std::size_t i = 0; i < field.values.size(); ++i) field.values[i] = number((*list)[i]);
}

void check_format(const toml::table& table, std::string_view text, std::string_view source) {
  if (table.contains("format") && table["format"] != format_name) fail("{}: not an {} file", source, format_name);
  const std::int64_t version = table.contains("version") ? table["version"].value_or<std::int64_t>(0) : format_version;
  if (version < 1) fail("{}: version must be a whole number from 1 up", source);
  if (version > format_version) {
    fail("{}: format version {} is newer than this program reads ({}); upgrade AlphaPo", source, version,
         format_version);
  }
  if (text.starts_with(opening_line) && text.find(closing_line) == std::string_view::npos) {
    fail("{}: the file is truncated: it lacks the line '{}'", source, closing_line);
  }
  if (table.empty()) fail("{}: the profile is empty", source);
}

RiskProfile parse_profile(std::string_view text, std::string_view source) {
  const toml::table table = parse_toml(text, source);
  check_format(table, text, source);
  RiskProfile profile;
  const std::vector<Field> fields = fields_of(profile);
  std::vector<std::string> names(fields.size());
  std::ranges::transform(fields, names.begin(), &Field::name);
  for (const auto& [key, node] : table) {
    if (key == "format" || key == "version") continue;
    try {
      const auto field = std::ranges::find(fields, key.str(), &Field::name);
      if (field == fields.end()) throw Error(unknown_name("key", key.str(), names));
      read_field(*field, node);
      profile.validate();
    } catch (const Error& error) {
      fail("{}:{}: {}", source, node.source().begin.line, error.what());
    }
  }
  return profile;
}

}  // namespace

RiskProfile load_profile(const std::string& path) {
  if (path == "tuned") return parse_profile(embedded::tuned_profile(), path);
  // The first release read a file of this name, so such a file still comes first.
  if (path == "graded" && !std::filesystem::is_regular_file(path))
    return parse_profile(embedded::graded_profile(), path);
  return parse_profile(read_text(path, max_file_bytes), path);
}

void save_profile(const RiskProfile& profile, const std::string& path) {
  profile.validate();
  RiskProfile copy = profile;
  std::string text = fmt::format("{}\nformat = \"{}\"\nversion = {}\n", opening_line, format_name, format_version);
  for (const Field& field : fields_of(copy)) {
    const std::string numbers = fmt::format("{}", fmt::join(field.values, ", "));
    text += fmt::format("\n# {}\n{} = {}\n", field.comment, field.name,
                        field.values.size() == 1 ? numbers : "[" + numbers + "]");
  }
  write_file(path, fmt::format("{}\n{}\n", text, closing_line));
}

}  // namespace alphapo
