#include "alphapo/app/questions/form.h"

#include "alphapo/app/cli/command.h"

namespace alphapo::app {

CardSet Form::cards(const std::string& name) const { return has(name) ? parse_card_set(text(name)) : CardSet(); }

void Form::exclude(const std::string& flag_name, const std::string& other) const {
  if (flag(flag_name) && has(other))
    throw UsageError(spelling(flag_name) + " and " + spelling(other) + " cannot be used together");
}

}  // namespace alphapo::app
