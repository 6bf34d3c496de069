#include "alphapo/app/cli/output_path.h"

#include <filesystem>

#include <fmt/format.h>

#include "alphapo/base/internal/file.h"

namespace alphapo::app {

std::string output_path(const Arguments& arguments, const std::string& option) {
  return arguments.has(option) ? required_output_path(arguments, option) : "";
}

std::string required_output_path(const Arguments& arguments, const std::string& option) {
  const std::string& path = arguments.text(option);
  for (const std::string other : {"data", "model", "out", "report", "csv", "log", "mistakes", "checkpoint"}) {
    std::error_code ignored;
    if (other == option || !arguments.has(other)) continue;
    if (arguments.text(other) == path || std::filesystem::equivalent(arguments.text(other), path, ignored)) {
      throw UsageError(fmt::format("--{} and --{} name the same file", option, other));
    }
  }
  check_writable(path);
  return path;
}

}  // namespace alphapo::app
