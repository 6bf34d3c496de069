#pragma once

#include <list>

#include "alphapo/app/cli/command.h"
#include "alphapo/base/detail/atomic_file.h"

namespace alphapo::app {

/// Checks the files of a command line before the work starts: each output must be writable, and must be neither an
/// input nor another output. Keep it until the command ends.
class CheckedFiles {
 public:
  CheckedFiles(const Command& command, const Arguments& arguments);

 private:
  std::list<AtomicFile> pipes_;  // held open, since closing one would tell its reader that nothing comes
};

}  // namespace alphapo::app
