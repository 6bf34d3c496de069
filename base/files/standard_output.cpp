#include "alphapo/base/detail/standard_output.h"

#include <fcntl.h>
#include <unistd.h>

namespace alphapo::inline base {
namespace {

std::FILE* reserved_output = nullptr;

}  // namespace

std::FILE* standard_output() { return reserved_output != nullptr ? reserved_output : stdout; }

void reserve_standard_output() {
  if (reserved_output != nullptr) return;
  std::fflush(stdout);
  reserved_output = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "w");
  if (reserved_output != nullptr) dup2(STDERR_FILENO, STDOUT_FILENO);  // a stdout that is closed has nothing to spoil
}

}  // namespace alphapo::inline base
