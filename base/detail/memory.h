#pragma once

#include <string_view>

#include "alphapo/base/detail/system.h"

namespace alphapo::inline base {

/// Throws unless `bytes` are available. The message is "<work> needs ..., but ...; <advice>".
void require_memory(double bytes, std::string_view work, std::string_view advice);

}  // namespace alphapo::inline base
