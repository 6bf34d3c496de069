#include "alphapo/app/server/request.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/app/sitting/sitting.h"
#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {

Fields::Fields(std::string_view body, const std::vector<std::string>& known) {
  const auto shallow = [](int depth, Json::parse_event_t, Json&) {
    if (depth > 3) fail("the request is nested too deeply");
    return true;
  };
  object_ = Json::parse(body, shallow, false);
  if (!object_.is_object()) fail("the request must be a JSON object");
  for (const auto& field : object_.items()) {
    if (std::ranges::count(known, field.key()) == 0) throw Error(unknown_name("field", field.key(), known));
  }
}

std::string Fields::text(const std::string& name, const std::optional<std::string>& fallback) const {
  if (!has(name) && fallback) return *fallback;
  if (!has(name) || !object_[name].is_string()) fail("'{}' must be a text", name);
  return object_[name];
}

std::vector<std::string> Fields::texts(const std::string& name) const {
  if (!has(name) || !object_[name].is_array() ||
      !std::all_of(object_[name].begin(), object_[name].end(), [](const Json& item) { return item.is_string(); })) {
    fail("'{}' must be a list of texts", name);
  }
  return object_[name];
}

double Fields::number(const std::string& name, double low, double high) const {
  if (!has(name) || !object_[name].is_number() || object_[name] < low || object_[name] > high)
    fail("'{}' must be a number from {:.15g} to {:.15g}", name, low, high);
  return object_[name];
}

std::vector<double> Fields::numbers(const std::string& name, double low, double high) const {
  const auto fits = [&](const Json& item) { return item.is_number() && item >= low && item <= high; };
  if (!has(name) || !object_[name].is_array() || !std::all_of(object_[name].begin(), object_[name].end(), fits))
    fail("'{}' must be a list of numbers from {:.15g} to {:.15g}", name, low, high);
  return object_[name];
}

std::int64_t Fields::whole(const std::string& name, std::int64_t low, std::int64_t high) const {
  const double value = number(name, static_cast<double>(low), static_cast<double>(high));
  if (value != std::floor(value)) fail("'{}' must be a whole number", name);
  return static_cast<std::int64_t>(value);
}

std::uint64_t Fields::seed(const std::string& name) const {
  if (!has(name) || !object_[name].is_number_unsigned()) fail("'{}' must be a whole number from 0 to 2^64 - 1", name);
  return object_[name];
}

bool Fields::flag(const std::string& name, bool fallback) const {
  if (has(name) && !object_[name].is_boolean()) fail("'{}' must be true or false", name);
  return object_.value(name, fallback);
}

std::string secret_id() { return fmt::format("{:016x}{:016x}", secret_seed(), secret_seed()); }

}  // namespace alphapo::app
