#pragma once

#include <cstdint>
#include <vector>

#include "alphapo/app/cli/command.h"
#include "alphapo/base/execution.h"

/// Options that most commands take, each beside the function that reads it.
namespace alphapo::app {

inline constexpr std::int64_t max_count = 1'000'000'000'000;

Option json_option();

Option seed_option();
std::uint64_t seed_of(const Arguments& arguments);

Option threads_option();
/// The host's, with `--threads`.
Execution execution_of(const Arguments& arguments);
/// Also with Ctrl-C raising its stop flag, from now on.
Execution interruptible_execution_of(const Arguments& arguments);

std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second);

}  // namespace alphapo::app
