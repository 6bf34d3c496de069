#include "alphapo/app/acpc/process.h"

#include <csignal>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "alphapo/app/acpc/socket.h"
#include "alphapo/base/internal/fail.h"

namespace alphapo::app {

Process::Process(std::vector<std::string> command) {
  std::vector<char*> argv(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) argv[i] = command[i].data();

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
  sigset_t restored;
  sigemptyset(&restored);
  for (const int signal : {SIGPIPE, SIGXFSZ}) sigaddset(&restored, signal);  // we ignore them, and it should not
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  const int error = posix_spawn(&id_, argv[0], &files, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) fail("cannot start it: {}", std::generic_category().message(error));
}

Process::~Process() {
  fate(0.3);
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);  // in case it left its group
  waitpid(id_, nullptr, 0);
}

std::optional<std::string> Process::fate(double seconds) const {
  for (const Deadline deadline = seconds_from_now(seconds);;
       std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
    siginfo_t status{};
    // WNOWAIT keeps the number ours until the destructor has killed the group.
    if (waitid(P_PID, id_, &status, WEXITED | WNOHANG | WNOWAIT) == 0 && status.si_pid != 0) {
      return fmt::format(
          fmt::runtime(status.si_code == CLD_EXITED ? "exited with status {}" : "crashed with signal {}"),
          status.si_status);
    }
    if (std::chrono::steady_clock::now() >= deadline) return std::nullopt;
  }
}

}  // namespace alphapo::app
