#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "alphapo/app/cli/host.h"
#include "alphapo/base/detail/stopwatch.h"
#include "alphapo/python/bindings/bindings.h"

namespace alphapo::python {

/// Long work on behalf of Python. It runs without the GIL, and ends early once Python raises an exception, whether in a
/// signal handler, as after Ctrl-C, or in a bot. That exception is then the outcome, and notes become warnings.
class Call {
 public:
  /// Runs the work on this thread, so that Python bots do too. Ctrl-C is heard at once, and other signals in
  /// those bots and at reports of progress.
  void run_here(const std::function<void()>& work);
  /// Runs the work on another thread, while this one listens for signals.
  void run_aside(const std::function<void()>& work);

  /// For the work. They refer to this call.
  Execution execution(int threads);
  app::Host host(int threads);

  /// Takes the exception that is being handled, unless there was an earlier one. The GIL must be held.
  void keep_exception();

  /// Ends the calls of daemon threads before the interpreter does, which would abort them. They raise `SystemExit`.
  static void end_all();

 private:
  void listen();
  void conclude(const std::exception_ptr& failure);

  std::atomic<bool> stop_ = false;
  std::exception_ptr kept_;  // guarded by the GIL
  Stopwatch since_listening_;
  std::mutex notes_mutex_;
  std::vector<std::string> notes_;
};

}  // namespace alphapo::python
