#pragma once

#include <optional>

#include "alphapo/app/cli/command.h"
#include "alphapo/eval/match.h"

/// Options that say how a match is measured.
namespace alphapo::app {

Option reduce_option();
ReductionSettings reduction_of(const Arguments& arguments);

Option until_option();
std::optional<StopRule> stop_rule_of(const Arguments& arguments);

/// Throws if the match ended early. Call it after showing the result.
void fail_if_cut_short(const std::optional<std::string>& failure, std::int64_t hands);

}  // namespace alphapo::app
