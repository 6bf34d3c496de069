#pragma once

#include <nlohmann/json.hpp>

#include "alphapo/tests/support/support.h"

namespace alphapo::test {

/// Runs `alphapo <words> --json`, which must succeed and print nothing but one object.
inline nlohmann::json json_of(const std::string& words) {
  const Outcome outcome = shell("alphapo " + words + " --json");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return nlohmann::json::parse(outcome.out);
}

/// Runs `alphapo <words>`, which must fail with this status and message, and print nothing on stdout.
inline void expect_refusal(const std::string& words, int status, std::string_view message) {
  const Outcome outcome = shell("alphapo " + words);
  EXPECT_EQ(outcome.status, status) << words;
  EXPECT_CONTAINS(outcome.err, message);
  EXPECT_EQ(outcome.out, "") << words;
}

}  // namespace alphapo::test
