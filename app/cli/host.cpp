#include "alphapo/app/cli/host.h"

#include "alphapo/app/cli/terminal.h"
#include "alphapo/base/detail/system.h"

namespace alphapo::app {

const Host& terminal_host() {
  static const Host host{.execution = {.on_progress = show_progress,
                                       .on_note = [](std::string_view message) { warn(message); },
                                       .on_output_failure = report_output_failure},
                         .owns_process = true,
                         .program_folder = own_program_folder()};
  return host;
}

}  // namespace alphapo::app
