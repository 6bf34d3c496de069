#pragma once

#include <cstdio>

namespace alphapo::inline base {

/// Where results go. It is `stdout`, until that is reserved.
std::FILE* standard_output();

/// From now on, only `standard_output` reaches the process's stdout. Whatever else is written there, by a library or
/// by a child process, goes to stderr. Call it before any threads start.
void reserve_standard_output();

}  // namespace alphapo::inline base
