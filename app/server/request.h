#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/app/cli/json.h"
#include "alphapo/base/error.h"

namespace alphapo::app {

/// A request that gets this HTTP status. Any other `Error` gets 400.
class Refusal : public Error {
 public:
  Refusal(int status, const std::string& message) : Error(message), status_(status) {}
  int status() const { return status_; }

 private:
  int status_;
};

/// The JSON object in a request. A field that is unknown, missing or of the wrong kind is an error that names it.
class Fields {
 public:
  Fields(std::string_view body, const std::vector<std::string>& known);

  bool has(const std::string& name) const { return object_.contains(name); }
  std::string text(const std::string& name, const std::optional<std::string>& fallback = std::nullopt) const;
  std::vector<std::string> texts(const std::string& name) const;
  double number(const std::string& name, double low, double high) const;
  std::vector<double> numbers(const std::string& name, double low, double high) const;
  /// The bounds must be small enough for a double to hold exactly.
  std::int64_t whole(const std::string& name, std::int64_t low, std::int64_t high) const;
  /// Any 64 bits.
  std::uint64_t seed(const std::string& name) const;
  bool flag(const std::string& name, bool fallback) const;

 private:
  Json object_;
};

/// A name for a game or a calculation that another page cannot guess.
std::string secret_id();

}  // namespace alphapo::app
