#include "alphapo/app/cli/host.h"

#include <cstdlib>

#include "alphapo/app/cli/json.h"
#include "alphapo/app/cli/terminal.h"
#include "alphapo/app/report/document.h"
#include "alphapo/base/detail/atomic_file.h"
#include "alphapo/base/detail/system.h"

namespace alphapo::app {

namespace {

Host new_terminal_host() {
  Host host{.execution = {.on_progress = show_progress,
                          .on_note = [](std::string_view message) { warn(message); },
                          .on_output_failure = report_output_failure},
            .owns_process = true,
            .program_folder = own_program_folder()};
  if (const char* const path = std::getenv(result_file_variable)) {
    host.on_result = [file = std::string(path)](const Document& document, const Json& figures) {
      write_file(file, to_text({{"text", document.text()}, {"html", document.html()}, {"figures", figures}}));
    };
  }
  return host;
}

}  // namespace

const Host& terminal_host() {
  static const Host host = new_terminal_host();
  return host;
}

}  // namespace alphapo::app
