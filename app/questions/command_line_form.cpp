#include "alphapo/app/questions/command_line_form.h"

#include <optional>

#include "alphapo/app/cli/common_options.h"
#include "alphapo/app/cli/host.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {

bool CommandLineForm::has(const std::string& name) const { return arguments_.has(name); }

bool CommandLineForm::flag(const std::string& name) const { return arguments_.has(name); }

std::string CommandLineForm::text(const std::string& name) const { return arguments_.text(name); }

std::vector<std::string> CommandLineForm::texts(const std::string& name) const { return arguments_.texts(name); }

std::int64_t CommandLineForm::whole(const std::string& name, std::int64_t low, std::int64_t high) const {
  return arguments_.integer(name, low, high);
}

double CommandLineForm::number(const std::string& name, double low, double high) const {
  return arguments_.number(name, low, high);
}

/// A bare 0.5 could be meant as a half or as 0.5%, so a number needs its sign.
double CommandLineForm::share(const std::string& name, double /*least*/) const {
  const std::string_view given = trim(arguments_.text(name));
  const bool has_sign = given.ends_with('%');
  const std::string_view digits = has_sign ? given.substr(0, given.size() - 1) : given;
  const std::optional<double> percentage = parse_number(trim(digits));
  if (!percentage || (!has_sign && *percentage != 0))
    throw UsageError(spelling(name) + " takes a percentage with its sign, such as 0.5%, not " + in_quotes(given));
  return *percentage / 100;
}

std::uint64_t CommandLineForm::seed() const { return seed_of(arguments_); }

std::vector<std::string> CommandLineForm::range_texts() const { return arguments_.operands(); }

Range CommandLineForm::range(const std::string& text, std::string_view /*label*/) const {
  if (arguments_.host().ranges.contains(text)) return arguments_.host().ranges.at(text);
  std::vector<std::string> notes;
  const Range parsed = parse_range(text, notes);
  for (const std::string& note : notes) warn(arguments_, "note: " + note);
  return parsed;
}

BetSizes CommandLineForm::sizes_in(std::string_view text, const std::string& name, std::string_view /*label*/) const {
  try {
    return parse_bet_sizes(text);
  } catch (const Error& error) {
    throw UsageError(spelling(name) + ": " + error.what());
  }
}

std::string CommandLineForm::spelling(const std::string& name) const { return "--" + name; }

}  // namespace alphapo::app
