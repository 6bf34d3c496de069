#pragma once

#include <functional>
#include <map>
#include <string>

namespace alphapo {

/// Named texts that a stored model carries, such as its recipe and seed.
using Metadata = std::map<std::string, std::string, std::less<>>;

}  // namespace alphapo
