#include "alphapo/base/detail/memory.h"

#include <algorithm>
#include <fstream>
#include <limits>
#include <optional>
#include <string>

#include <sys/resource.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();
constexpr double kibibyte = 1024;

/// What follows `key` on the first line that starts with it, in one of the kernel's small files.
std::string entry_of(const std::string& path, std::string_view key = "") {
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with(key)) return std::string(trim(line.substr(key.size())));
  }
  return "";
}

/// Of a line such as "MemAvailable: 1234 kB".
std::optional<double> bytes_of(const std::string& path, std::string_view key) {
  const std::optional<double> number = parse_number(split(entry_of(path, key), " ")[0]);
  return number ? std::optional(*number * kibibyte) : std::nullopt;
}

double left_under_limit(int resource, std::string_view used_key) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return unlimited;
  return static_cast<double>(limit.rlim_cur) - bytes_of("/proc/self/status", used_key).value_or(0);
}

/// Containers and batch systems set their limit on our control group, or on one above it.
double control_group_limit() {
  double least = unlimited;
  for (std::string group = entry_of("/proc/self/cgroup", "0::") + "/"; !group.empty();) {
    group.erase(std::min(group.rfind('/'), group.size() - 1));
    least = std::min(least, parse_number(entry_of("/sys/fs/cgroup" + group + "/memory.max")).value_or(unlimited));
  }
  return least;
}

std::string size_text(double bytes) {
  return bytes >= 1e9 ? fmt::format("{:.1f} GB", bytes / 1e9) : fmt::format("{:.0f} MB", std::max(bytes, 0.0) / 1e6);
}

}  // namespace

double available_memory() {
  return std::min({bytes_of("/proc/meminfo", "MemAvailable:").value_or(unlimited), control_group_limit(),
                   left_under_limit(RLIMIT_AS, "VmSize:"), left_under_limit(RLIMIT_DATA, "VmData:")});
}

void require_memory(double bytes, std::string_view work, std::string_view advice) {
  const double available = available_memory();
  if (bytes > available)
    fail("{} needs {} of memory, but this process can get only {}; {}", work, size_text(bytes), size_text(available),
         advice);
}

}  // namespace alphapo
