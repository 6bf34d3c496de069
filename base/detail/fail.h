#pragma once

#include <string>

#include <fmt/core.h>
#if FMT_VERSION >= 110000  // from then on, the small header cannot format a std::string
#include <fmt/format.h>
#endif

#include "alphapo/base/error.h"

namespace alphapo::inline base {

/// Why the last system call failed, in words.
std::string last_error();

/// The work of `fail`, compiled once instead of in every file that can fail.
[[noreturn]] void throw_formatted(fmt::string_view format, fmt::format_args arguments);

/// Throws an `Error` with a formatted message.
template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
#if FMT_VERSION >= 100000  // which has `get`, and later warns against the plain conversion
  throw_formatted(format.get(), fmt::make_format_args(args...));
#else
  throw_formatted(format, fmt::make_format_args(args...));
#endif
}

}  // namespace alphapo::inline base
