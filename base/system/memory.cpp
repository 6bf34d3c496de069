#include "alphapo/base/detail/memory.h"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/system.h"

namespace alphapo::inline base {
namespace {

std::string size_text(double bytes) {
  return bytes >= 1e9 ? fmt::format("{:.1f} GB", bytes / 1e9) : fmt::format("{:.0f} MB", std::max(bytes, 0.0) / 1e6);
}

}  // namespace

void require_memory(double bytes, std::string_view work, std::string_view advice) {
  const double available = available_memory();
  if (bytes > available)
    fail("{} needs {} of memory, but this process can get only {}; {}", work, size_text(bytes), size_text(available),
         advice);
}

}  // namespace alphapo::inline base
