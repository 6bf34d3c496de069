#pragma once

#include <utility>

#include <fmt/core.h>

#include "alphapo/base/error.h"

namespace alphapo {

/// Throws an `Error` with a formatted message.
template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace alphapo
