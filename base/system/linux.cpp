#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <limits>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "alphapo/base/detail/system.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::inline base {
namespace {

constexpr std::string_view descriptor_folder = "/proc/self/fd/";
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

}  // namespace

std::string own_program_folder() {
  std::error_code ignored;
  return std::filesystem::canonical("/proc/self/exe", ignored).parent_path();
}

std::string path_of_descriptor(int descriptor) { return std::string(descriptor_folder) + std::to_string(descriptor); }

std::vector<int> open_descriptors() {
  std::vector<int> descriptors;
  for (const auto& entry : std::filesystem::directory_iterator(descriptor_folder)) {
    descriptors.push_back(std::stoi(entry.path().filename()));
  }
  return descriptors;
}

std::optional<PipeEnds> open_private_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return std::nullopt;
  return PipeEnds{.reading = ends[0], .writing = ends[1]};
}

int open_unnamed_file(const std::string& folder, mode_t mode) {
  return open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
}

bool give_name(int descriptor, const std::string& path) {
  return linkat(AT_FDCWD, path_of_descriptor(descriptor).c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

double available_memory() {
  return std::min({bytes_of("/proc/meminfo", "MemAvailable:").value_or(unlimited), control_group_limit(),
                   left_under_limit(RLIMIT_AS, "VmSize:"), left_under_limit(RLIMIT_DATA, "VmData:")});
}

void prefer_huge_pages(void* memory, std::size_t bytes) { madvise(memory, bytes, MADV_HUGEPAGE); }

}  // namespace alphapo::inline base
