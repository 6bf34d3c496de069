#include "alphapo/app/training/variations.h"

#include <algorithm>

#include <fmt/format.h>

#include "alphapo/app/commands/commands.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

constexpr std::size_t max_combinations = 1000;

Option option_named(std::string_view text) {
  std::string name = to_lower(trim(text));
  name.erase(0, name.find_first_not_of('-'));
  std::ranges::replace(name, '_', '-');
  if (name == "seed") throw UsageError("every combination is trained with several seeds; --seeds N says how many");
  std::vector<std::string> names;
  for (const Option& option : experiment_options()) {
    if (option.name == name) return option;
    names.push_back(option.name);
  }
  throw UsageError("--vary: " + unknown_name("setting", name, names));
}

std::vector<std::string> values_of(const Option& option, std::string_view text) {
  std::vector<std::string> values;
  for (const std::string_view word : split_words(text, ",")) {
    std::string value(word);
    if (option.value.empty()) {
      const std::optional<bool> flag = parse_flag(word);
      if (!flag) throw UsageError(fmt::format("--vary {} takes true and false, not {}", option.name, in_quotes(word)));
      value = fmt::to_string(*flag);
    }
    if (std::ranges::count(values, value) > 0)
      throw UsageError(
          fmt::format("--vary {} lists {} twice; write numbers without commas", option.name, in_quotes(word)));
    values.push_back(value);
  }
  if (values.empty()) throw UsageError(fmt::format("--vary {0} needs values, as in {0}=A,B", option.name));
  return values;
}

}  // namespace

Variations variations_of(const Arguments& arguments) {
  if (!arguments.has("vary")) throw UsageError("--vary is required, as in --vary hidden=25,50");
  Variations variations{.combinations = {{{}, arguments}}};
  for (const std::string_view text : arguments.texts("vary")) {
    const std::size_t equals = std::min(text.find('='), text.size());
    const Option option = option_named(text.substr(0, equals));
    if (arguments.has(option.name) || std::ranges::count(variations.varied, option.name, &Option::name) > 0)
      throw UsageError(fmt::format("{} is varied, so it cannot be given again", option.name));
    variations.varied.push_back(option);

    const std::vector<std::string> values = values_of(option, text.substr(std::min(equals + 1, text.size())));
    if (variations.combinations.size() * values.size() > max_combinations)
      throw UsageError(fmt::format("more combinations than the limit of {}", with_commas(max_combinations)));
    std::vector<Combination> longer;
    for (const Combination& shorter : variations.combinations) {
      for (const std::string& value : values) {
        Combination& combination = longer.emplace_back(shorter);
        combination.values.push_back(value);
        if (!option.value.empty() || value == "true") combination.arguments.give(option.name, value);
      }
    }
    variations.combinations = std::move(longer);
  }
  return variations;
}

}  // namespace alphapo::app
