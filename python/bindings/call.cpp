#include "alphapo/python/bindings/call.h"

#include <chrono>
#include <future>
#include <optional>
#include <set>
#include <thread>
#include <utility>

#include "alphapo/base/detail/text.h"
#include "alphapo/python/bindings/ctrl_c_watch.h"
#include "alphapo/python/bindings/nesting.h"

namespace alphapo::python {
namespace {

/// Taking the GIL from a busy thread costs 5 ms, so listening much more often would slow the work.
constexpr std::chrono::duration<double> listening_interval(0.05);
/// From the package's call into this module up to the user's line, for warnings.
constexpr int frames_to_user = 3;

/// How long the end of the interpreter waits for a bot that does not return.
constexpr double seconds_to_end = 2;

// These are guarded by the GIL.
std::set<Call*> running_calls;
bool interpreter_is_ending = false;

/// Only there does Python run signal handlers.
bool on_main_thread() {
  static py::handle main_thread;  // guarded by the GIL, and kept for good, since each step of an environment asks
  if (!main_thread) main_thread = py::object(py::module_::import("threading").attr("main_thread")).release();
  return main_thread().attr("ident").cast<unsigned long>() == PyThread_get_thread_ident();
}

void leave_if_ending() {
  if (!interpreter_is_ending || on_main_thread()) return;
  PyErr_SetNone(PyExc_SystemExit);
  throw py::error_already_set();
}

}  // namespace

void Call::run_here(const std::function<void()>& work) {
  leave_if_ending();
  stop_ = false;
  std::optional<CtrlCWatch> watch;
  if (on_main_thread()) watch.emplace(stop_);
  running_calls.insert(this);
  std::exception_ptr failure;
  {
    const py::gil_scoped_release unlocked;
    try {
      work();
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
  }
  running_calls.erase(this);
  watch.reset();
  leave_if_ending();
  if (stop_) listen();
  conclude(failure);
}

void Call::end_all() {
  interpreter_is_ending = true;
  for (Call* const call : running_calls) call->stop_ = true;
  for (const Stopwatch waiting; !running_calls.empty() && waiting.seconds() < seconds_to_end;) {
    const py::gil_scoped_release unlocked;
    std::this_thread::sleep_for(listening_interval);
  }
}

void Call::run_aside(const std::function<void()>& work) {
  if (!on_main_thread()) return run_here(work);
  run_here([&] {
    std::future<void> outcome = std::async(std::launch::async, work);
    while (outcome.wait_for(listening_interval) == std::future_status::timeout) listen();
    outcome.get();
  });
}

Execution Call::execution(int threads) {
  Execution execution{.threads = threads, .stop = &stop_};
  execution.on_note = [this](std::string_view note) {
    const std::lock_guard lock(notes_mutex_);
    notes_.emplace_back(note);
  };
  if (!on_main_thread()) return execution;
  execution.on_progress = [this, caller = std::this_thread::get_id()](const Progress&) {
    if (std::this_thread::get_id() != caller || since_listening_.seconds() < listening_interval.count()) return;
    listen();
    since_listening_ = {};
  };
  return execution;
}

app::Host Call::host(int threads) { return {.execution = execution(threads)}; }

void Call::keep_exception() {
  if (!kept_) kept_ = std::current_exception();
  stop_ = true;
}

void Call::listen() {
  const py::gil_scoped_acquire locked;
  try {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  } catch (const py::error_already_set&) {
    keep_exception();
  }
}

void Call::conclude(const std::exception_ptr& failure) {
  const std::vector<std::string> notes = std::exchange(notes_, {});
  if (kept_) std::rethrow_exception(std::exchange(kept_, nullptr));
  for (const std::string& note : notes) {
    const Nesting nesting;  // the user's code may show the warning
    py::module_::import("warnings")
        .attr("warn")(text_of(printable_lines(note)), py::arg("stacklevel") = frames_to_user);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace alphapo::python
