#pragma once

#include <filesystem>

namespace alphapo::app {

/// The folder that holds the running program, with links resolved; empty if the system does not tell.
std::filesystem::path own_folder();

}  // namespace alphapo::app
