#include "alphapo/base/detail/fail.h"

#include <cerrno>
#include <system_error>

#include <fmt/format.h>

namespace alphapo::inline base {

std::string last_error() { return std::generic_category().message(errno); }

void throw_formatted(fmt::string_view format, fmt::format_args arguments) {
  throw Error(fmt::vformat(format, arguments));
}

}  // namespace alphapo::inline base
