#pragma once

#include <string>
#include <vector>

#include "alphapo/app/cli/command.h"

namespace alphapo::app {

/// Runs the command that the first word names, reports any failure on stderr, and returns the exit status.
int run_program(const std::vector<Command>& commands, std::vector<std::string> words);

}  // namespace alphapo::app
