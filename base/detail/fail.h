#pragma once

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "alphapo/base/error.h"

namespace alphapo {

/// Why the last system call failed, in words.
inline std::string last_error() { return std::generic_category().message(errno); }

/// Throws an `Error` with a formatted message.
template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace alphapo
