#include "alphapo/base/detail/process.h"

#include <csignal>
#include <system_error>
#include <thread>

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/stopwatch.h"
#include "alphapo/base/detail/system.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::inline base {

namespace {

constexpr double seconds_to_leave = 0.3;
constexpr pid_t new_group = 0;

/// Starts a program in `group`, reading from the descriptor `input`.
pid_t spawn(std::vector<std::string> command, pid_t group, int input) {
  std::vector<char*> argv(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) argv[i] = command[i].data();

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
  for (const int descriptor : open_descriptors()) {
    // It must not hold other bots' connections open.
    if (descriptor > STDERR_FILENO) posix_spawn_file_actions_addclose(&files, descriptor);
  }
  sigset_t restored;
  sigemptyset(&restored);
  for (const int signal : {SIGPIPE, SIGXFSZ}) sigaddset(&restored, signal);  // we ignore them, and it should not
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  pid_t id = 0;
  const int error = posix_spawnp(&id, argv[0], &files, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) fail("cannot start {}: {}", in_quotes(command[0]), std::generic_category().message(error));
  return id;
}

}  // namespace

std::vector<std::string> split_command(std::string_view command) {
  constexpr std::string_view blanks = " \t\n";
  constexpr std::string_view escaped_in_double_quotes = "\"\\$`";
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char letter = command[at];
    const bool separates = quote == 0 && blanks.find(letter) != std::string_view::npos;
    if (!separates && !in_word) words.emplace_back();
    in_word = !separates;
    if (separates) continue;

    const bool has_next = at + 1 < command.size();
    const bool escapes =
        letter == '\\' && has_next &&
        (quote == 0 || (quote == '"' && escaped_in_double_quotes.find(command[at + 1]) != std::string_view::npos));
    if (escapes) {
      words.back() += command[++at];
    } else if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    } else if (letter == quote) {
      quote = 0;
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0) fail("the command {} has a {} that is never closed", in_quotes(command), quote);
  if (words.empty()) fail("the command is empty");
  return words;
}

Process::Process(std::vector<std::string> command) {
  // The system closes our end of the pipe however we end, even by kill -9, which no handler of ours could answer.
  const std::optional<PipeEnds> ends = open_private_pipe();
  if (!ends) fail("cannot start it: {}", last_error());
  const FileHandle guards_end(fdopen(ends->reading, "r"));
  lifeline_.reset(fdopen(ends->writing, "w"));
  guard_ = spawn({"/bin/sh", "-c", "read -r _; kill -KILL 0"}, new_group, ends->reading);
  try {
    id_ = spawn(std::move(command), guard_, fileno(open_for_reading("/dev/null").get()));
  } catch (const Error&) {
    lifeline_.reset();
    waitpid(guard_, nullptr, 0);
    throw;
  }
}

Process::~Process() {
  fate(seconds_to_leave);
  kill(-guard_, SIGKILL);
  kill(id_, SIGKILL);  // in case it left the group
  waitpid(id_, nullptr, 0);
  waitpid(guard_, nullptr, 0);
}

std::optional<std::string> Process::fate(double seconds) const {
  for (const Stopwatch waiting;; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
    siginfo_t status{};
    // WNOWAIT keeps the number ours until the destructor has killed the group.
    if (waitid(P_PID, id_, &status, WEXITED | WNOHANG | WNOWAIT) == 0 && status.si_pid != 0) {
      return fmt::format(
          fmt::runtime(status.si_code == CLD_EXITED ? "exited with status {}" : "crashed with signal {}"),
          status.si_status);
    }
    if (waiting.seconds() >= seconds) return std::nullopt;
  }
}

}  // namespace alphapo::inline base
