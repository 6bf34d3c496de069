#include "alphapo/app/cli/own_folder.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace alphapo::app {

std::filesystem::path own_folder() {
  char program[4096] = "/proc/self/exe";
#ifdef __APPLE__
  std::uint32_t size = sizeof program;
  _NSGetExecutablePath(program, &size);
#endif
  std::error_code ignored;
  return std::filesystem::canonical(program, ignored).parent_path();
}

}  // namespace alphapo::app
