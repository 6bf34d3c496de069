#pragma once

#include <string>
#include <vector>

#include "alphapo/app/cli/command.h"

namespace alphapo::app {

/// Checks the words and the files that they name, and runs the command. Throws if it fails.
void run_command(const Command& command, std::span<const std::string> words, const Host& host);

/// Runs the command that the first word names, reports any failure on stderr, and returns the exit status.
int run_program(const std::vector<Command>& commands, std::vector<std::string> words,
                const Host& host = terminal_host());

}  // namespace alphapo::app
