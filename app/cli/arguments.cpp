#include <algorithm>

#define CXXOPTS_NO_REGEX
#include <cxxopts.hpp>
#include <fmt/format.h>

#include "alphapo/app/cli/command.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

/// Refuses what cxxopts would misread or report without a suggestion: unknown options, and options without a value.
void check_option_words(const std::vector<Option>& options, std::span<const std::string> words) {
  std::vector<std::string> names(options.size());
  std::ranges::transform(options, names.begin(), [](const Option& option) { return "--" + option.name; });
  for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
    if (!words[i].starts_with('-') || words[i] == "-") continue;
    const std::string name = words[i].substr(0, words[i].find('='));
    const auto known = std::ranges::find(names, name);
    if (known == names.end()) throw UsageError(unknown_name("option", name, names));
    const Option& option = options[known - names.begin()];
    if (option.value.empty() && name != words[i]) throw UsageError(fmt::format("{} takes no value", name));
    if (option.value.empty() || name != words[i]) continue;
    if (++i == words.size() || words[i].starts_with("--"))
      throw UsageError(fmt::format("{} needs a value: {}", name, option.value));
  }
}

double checked_number(const std::string& name, std::string_view text, double low, double high) {
  const std::optional<double> value = parse_number(text);
  if (!value || *value < low || *value > high) {
    throw UsageError(fmt::format("--{} takes numbers from {:g} to {:g}, not {}", name, low, high, in_quotes(text)));
  }
  return *value;
}

}  // namespace

Arguments::Arguments(const std::vector<Option>& options, std::span<const std::string> words, const Host& host)
    : host_(&host), words_(words.begin(), words.end()) {
  check_option_words(options, words);
  cxxopts::Options parser("");
  for (const Option& option : options) {
    parser.add_options()(option.name, "",
                         option.value.empty() ? cxxopts::value<bool>() : cxxopts::value<std::string>());
    if (!option.fallback.empty()) fallbacks_[option.name] = option.fallback;
  }
  std::vector<const char*> argv{""};
  for (const std::string& word : words) argv.push_back(word.c_str());
  try {
    const cxxopts::ParseResult result = parser.parse(static_cast<int>(argv.size()), argv.data());
    for (const cxxopts::KeyValue& entry : result.arguments()) given_[entry.key()].push_back(entry.value());
    operands_ = result.unmatched();
  } catch (const std::exception& error) {
    throw UsageError(error.what());
  }
  for (const Option& option : options) {
    if (!option.repeats && !option.value.empty() && has(option.name) && given_[option.name].size() > 1) {
      throw UsageError(fmt::format("--{} is given twice", option.name));
    }
  }
}

const std::string& Arguments::text(const std::string& name) const {
  if (has(name)) return given_.at(name).front();
  if (!fallbacks_.contains(name)) throw UsageError(fmt::format("--{} is required", name));
  return fallbacks_.at(name);
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
  return has(name) ? given_.at(name) : std::vector<std::string>();
}

std::int64_t Arguments::integer(const std::string& name, std::int64_t low, std::int64_t high) const {
  std::string digits = text(name);
  for (auto at = std::ssize(digits) - 4; at > 0 && (digits[at] == ',' || digits[at] == '_'); at -= 4)
    digits.erase(at, 1);
  const std::optional<std::int64_t> value = parse_integer(digits);
  if (!value || *value < low || *value > high) {
    throw UsageError(fmt::format("--{} takes a whole number from {} to {}, not {}", name, with_commas(low),
                                 with_commas(high), in_quotes(text(name))));
  }
  return *value;
}

double Arguments::number(const std::string& name, double low, double high) const {
  return checked_number(name, text(name), low, high);
}

std::vector<double> Arguments::numbers(const std::string& name, double low, double high) const {
  std::vector<double> values;
  for (const std::string_view word : split_words(text(name), ", ;"))
    values.push_back(checked_number(name, word, low, high));
  if (values.empty()) throw UsageError(fmt::format("--{} needs at least one number", name));
  return values;
}

void Arguments::exclude(const std::string& first, const std::string& second) const {
  if (has(first) && has(second)) throw UsageError(fmt::format("--{} and --{} cannot be used together", first, second));
}

}  // namespace alphapo::app
