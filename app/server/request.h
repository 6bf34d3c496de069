#pragma once

#include <optional>
#include <string>
#include <string_view>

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

  bool has(const char* name) const { return object_.contains(name); }
  std::string text(const char* name, const std::optional<std::string>& fallback = std::nullopt) const;
  std::vector<std::string> texts(const char* name) const;
  double number(const char* name, double low, double high) const;
  int whole(const char* name, int low, int high) const;
  bool flag(const char* name, bool fallback) const;

 private:
  Json object_;
};

/// A name for a game or a calculation that another page cannot guess.
std::string secret_id();

}  // namespace alphapo::app
