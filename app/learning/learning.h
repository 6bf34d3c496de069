#pragma once

#include "alphapo/app/cli/command.h"

namespace alphapo::app {

/// It needs LibTorch, and so exists in the program `alphapo-learn` only.
void run_learn(const Arguments& arguments);

}  // namespace alphapo::app
