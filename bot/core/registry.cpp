#include "alphapo/bot/registry.h"

#include <algorithm>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/bot/core/entries.h"

namespace alphapo {
namespace {

template <typename Named>
std::vector<std::string> names_of(const std::vector<Named>& items) {
  std::vector<std::string> names(items.size());
  std::ranges::transform(items, names.begin(), &Named::name);
  return names;
}

BotArguments parse_arguments(const BotEntry& entry, std::string_view text) {
  std::map<std::string, std::string> values;
  if (entry.takes_raw_text && !text.empty()) values[entry.parameters.at(0).name] = std::exchange(text, {});
  for (const std::string_view piece : split_words(text, ",")) {
    const std::size_t equals = piece.find('=');
    const std::string key = to_lower(trim(piece.substr(0, equals)));
    if (std::ranges::find(entry.parameters, key, &BotParameter::name) == entry.parameters.end()) {
      fail("{}: {}", entry.name, unknown_name("parameter", key, names_of(entry.parameters)));
    }
    if (equals == std::string_view::npos) fail("{}: {} needs a value, as in {}=VALUE", entry.name, key, key);
    if (!values.emplace(key, trim(piece.substr(equals + 1))).second) fail("{}: {} is given twice", entry.name, key);
  }
  for (const BotParameter& parameter : entry.parameters) {
    if (!parameter.fallback.empty()) values.emplace(parameter.name, parameter.fallback);
  }
  return {entry.name, std::move(values)};
}

}  // namespace

const std::string& BotArguments::text(const std::string& key) const {
  const auto found = values_.find(key);
  if (found == values_.end() || found->second.empty()) fail("{}: {} needs a value", bot_, key);
  return found->second;
}

double BotArguments::number(const std::string& key, double low, double high) const {
  const std::optional<double> value = parse_number(text(key));
  if (!value || *value < low || *value > high) {
    fail("{}: {} must be a number from {} to {}, not {}", bot_, key, low, high, in_quotes(text(key)));
  }
  return *value;
}

bool BotArguments::flag(const std::string& key) const {
  const std::optional<bool> value = parse_flag(text(key));
  if (!value) fail("{}: {} must be true or false, not {}", bot_, key, in_quotes(text(key)));
  return *value;
}

std::string BotArguments::bot(const std::string& key) const {
  constexpr int most_nested = 100;  // each has a colon, and is made by a call inside the last one's
  std::string description = text(key);
  if (std::ranges::count(description, ':') > most_nested) fail("at most {} bots go inside one another", most_nested);
  std::ranges::replace(description, ';', ',');
  return description;
}

int BotArguments::choice(const std::string& key, const std::vector<std::string>& choices) const {
  const auto found = std::ranges::find(choices, to_lower(text(key)));
  if (found == choices.end())
    fail("{}: {} must be one of {}, not {}", bot_, key, join(choices, ", "), in_quotes(text(key)));
  return static_cast<int>(found - choices.begin());
}

BotRegistry BotRegistry::builtin() {
  BotRegistry registry;
  for (BotEntry& entry : trivial_entries()) registry.add(std::move(entry));
  registry.add(alphapo_entry());
  registry.add(shark_entry());
  registry.add(beliefs_entry());
  registry.add(bayes_entry());
  registry.add(equilibrium_entry());
  registry.add(neural_entry());
  registry.add(search_entry());
  registry.add(probe_entry());
  return registry;
}

void BotRegistry::add(BotEntry entry) {
  if (std::ranges::count(entries_, entry.name, &BotEntry::name) > 0)
    fail("there is already a bot named {}", in_quotes(entry.name));
  entries_.push_back(std::move(entry));
}

std::pair<const BotEntry&, BotArguments> BotRegistry::parse(std::string_view description) const {
  description = trim(description);
  const std::string_view name = description.substr(0, description.find(':'));
  const auto entry =
      std::ranges::find(entries_, to_lower(name), [](const BotEntry& row) { return to_lower(row.name); });
  if (entry == entries_.end()) throw Error(unknown_name("bot", name, names_of(entries_)));
  return {*entry, parse_arguments(*entry, description.substr(std::min(name.size() + 1, description.size())))};
}

Player BotRegistry::player(std::string_view description, const BotContext& context) const {
  context.rules.validate();
  const auto [entry, arguments] = parse(description);
  BotContext with_registry = context;
  with_registry.registry = this;
  return {std::string(trim(description)), entry.prepare(arguments, with_registry)};
}

std::vector<std::string> BotRegistry::files(std::string_view description, FileUse use) const {
  const auto [entry, arguments] = parse(description);
  std::vector<std::string> paths;
  if (use == FileUse::read && entry.further_inputs) paths = entry.further_inputs(arguments);
  for (const BotParameter& parameter : entry.parameters) {
    if (!arguments.has(parameter.name)) continue;
    if (parameter.file == use) paths.push_back(arguments.text(parameter.name));
    if (parameter.is_bot) std::ranges::copy(files(arguments.bot(parameter.name), use), std::back_inserter(paths));
  }
  return paths;
}

}  // namespace alphapo
