#include "alphapo/app/cli/common_options.h"

#include <charconv>

#include <fmt/format.h>

#include "alphapo/app/cli/host.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {

Option json_option() { return {"json", "", "print one JSON object instead of text"}; }

Option seed_option() { return {"seed", "N", "the same seed gives the same result", "1"}; }

std::uint64_t seed_of(const Arguments& arguments) {
  const std::string& text = arguments.text("seed");
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error != std::errc() || end != text.data() + text.size()) {
    throw UsageError(fmt::format("--seed takes a whole number from 0 to 2^64 - 1, not {}", in_quotes(text)));
  }
  return seed;
}

Option threads_option() { return {"threads", "N", "how many threads to use (default: all cores)"}; }

Execution execution_of(const Arguments& arguments) {
  Execution execution = arguments.host().execution;
  if (arguments.has("threads")) execution.threads = static_cast<int>(arguments.integer("threads", 1, 1024));
  return execution;
}

Execution interruptible_execution_of(const Arguments& arguments) {
  Execution execution = execution_of(arguments);
  if (arguments.host().owns_process) execution.stop = catch_interrupts();
  return execution;
}

std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace alphapo::app
