#pragma once

#include <string>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/report/document.h"
#include "alphapo/eval/sweep.h"

namespace alphapo::app {

struct SweepReport {
  Document document;
  Json json;
  std::string csv;
  std::optional<std::string> failure;  ///< why the games ended early
};

SweepReport describe_sweep(const SweepResult& result, const SweepSettings& settings, const std::string& title);
SweepReport describe_round_robin(const RoundRobinResult& result, const SweepSettings& settings);

}  // namespace alphapo::app
