#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "alphapo/base/detail/file.h"

namespace alphapo::inline base {

/// The words of a command, with quotes and backslashes read as a POSIX shell reads them. Nothing is expanded, which is
/// why `wordexp` will not do. Throws if there is no word, or a quote is left open.
std::vector<std::string> split_command(std::string_view command);

/// A program started without a shell, in a process group of its own. A name without a slash is looked for on the PATH.
/// Its output goes to our stderr.
/// The destructor gives it a moment to leave, then kills the whole group. The group also dies if we are killed.
class Process {
 public:
  explicit Process(std::vector<std::string> command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// How it ended, such as "exited with status 3"; none if it is still running after `seconds`.
  std::optional<std::string> fate(double seconds) const;

 private:
  FileHandle lifeline_;  // a pipe to the guard, which kills the group when it closes
  pid_t guard_ = 0;      // the group's leader
  pid_t id_ = 0;
};

}  // namespace alphapo::inline base
