#pragma once

#include <string>
#include <vector>

#include "alphapo/app/cli/command.h"

namespace alphapo::app {

/// One combination of the values that `--vary` lists.
struct Combination {
  std::vector<std::string> values;  ///< one for each varied option; a flag's is "true" or "false"
  Arguments arguments;              ///< the command line with those values given
};

struct Variations {
  std::vector<Option> varied;
  std::vector<Combination> combinations;  ///< the last option changes fastest
};

/// Reads every `--vary NAME=V,V...` of `ablate`.
Variations variations_of(const Arguments& arguments);

}  // namespace alphapo::app
