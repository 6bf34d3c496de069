#include "alphapo/app/server/request_form.h"

#include <algorithm>

#include "alphapo/base/detail/fail.h"

namespace alphapo::app {
namespace {

std::string field_name(std::string option_name) {
  std::ranges::replace(option_name, '-', '_');
  return option_name;
}

std::vector<std::string> field_names(const std::vector<Option>& options, std::vector<std::string> further) {
  for (const Option& option : options) further.push_back(field_name(option.name));
  return further;
}

}  // namespace

RequestForm::RequestForm(std::string_view body, const std::vector<Option>& options, std::vector<std::string> further)
    : fields_(body, field_names(options, std::move(further))) {}

bool RequestForm::has(const std::string& name) const { return fields_.has(field_name(name)); }

bool RequestForm::flag(const std::string& name) const { return fields_.flag(field_name(name), false); }

std::string RequestForm::text(const std::string& name) const { return fields_.text(field_name(name)); }

std::vector<std::string> RequestForm::texts(const std::string& name) const {
  return has(name) ? fields_.texts(field_name(name)) : std::vector<std::string>();
}

std::int64_t RequestForm::whole(const std::string& name, std::int64_t low, std::int64_t high) const {
  return fields_.whole(field_name(name), low, high);
}

double RequestForm::number(const std::string& name, double low, double high) const {
  return fields_.number(field_name(name), low, high);
}

double RequestForm::share(const std::string& name, double least) const { return number(name, least, 1); }

std::uint64_t RequestForm::seed() const { return fields_.seed("seed"); }

std::vector<std::string> RequestForm::range_texts() const { return fields_.texts("ranges"); }

Range RequestForm::range(const std::string& text, std::string_view label) const {
  try {
    return parse_range(text);
  } catch (const Error& error) {
    fail("{}: {}", label, error.what());
  }
}

BetSizes RequestForm::sizes_in(std::string_view text, const std::string& /*name*/, std::string_view label) const {
  try {
    return parse_bet_sizes(text);
  } catch (const Error& error) {
    fail("{}: {}", label, error.what());
  }
}

std::string RequestForm::spelling(const std::string& name) const { return "'" + field_name(name) + "'"; }

}  // namespace alphapo::app
