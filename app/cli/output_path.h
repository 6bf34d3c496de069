#pragma once

#include <string>

#include "alphapo/app/cli/command.h"

namespace alphapo::app {

/// The path that an option names, once it is known to be writable; empty if the option was not given.
std::string output_path(const Arguments& arguments, const std::string& option);
std::string required_output_path(const Arguments& arguments, const std::string& option);

}  // namespace alphapo::app
