#include "alphapo/app/cli/host.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "alphapo/app/cli/terminal.h"

namespace alphapo::app {
namespace {

/// The folder that holds the running program, with links resolved; empty if the system does not tell.
std::filesystem::path own_folder() {
  char program[4096] = "/proc/self/exe";
#ifdef __APPLE__
  std::uint32_t size = sizeof program;
  _NSGetExecutablePath(program, &size);
#endif
  std::error_code ignored;
  return std::filesystem::canonical(program, ignored).parent_path();
}

}  // namespace

const Host& terminal_host() {
  static const Host host{.execution = {.on_progress = show_progress,
                                       .on_note = [](std::string_view message) { warn(message); },
                                       .on_output_failure = report_output_failure},
                         .owns_process = true,
                         .program_folder = own_folder()};
  return host;
}

}  // namespace alphapo::app
