#include "alphapo/app/questions/form.h"

#include "alphapo/app/cli/command.h"

namespace alphapo::app {

std::optional<std::int64_t> Form::whole_if_any(const std::string& name, std::int64_t low, std::int64_t high) const {
  try {
    return whole(name, low, high);
  } catch (const Error&) {
    return std::nullopt;
  }
}

CardSet Form::cards(const std::string& name) const { return has(name) ? parse_card_set(text(name)) : CardSet(); }

void Form::exclude(const std::string& flag_name, const std::string& other) const {
  if (flag(flag_name) && has(other))
    throw UsageError(spelling(flag_name) + " and " + spelling(other) + " cannot be used together");
}

}  // namespace alphapo::app
