#pragma once

#include <string_view>

namespace alphapo {

/// How many more bytes this process can get: the least that the machine, its container and its own limits leave.
double available_memory();

/// Throws unless `bytes` are available. The message is "<work> needs ..., but ...; <advice>".
void require_memory(double bytes, std::string_view work, std::string_view advice);

}  // namespace alphapo
