#include "alphapo/app/cli/terminal.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <set>

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/standard_output.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::app {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<bool> interrupted = false;

std::string duration_text(double seconds) {
  const auto whole = std::llround(seconds);
  if (whole >= 3600) return fmt::format("{} h {:02} min", whole / 3600, whole / 60 % 60);
  return whole >= 60 ? fmt::format("{} min {:02} s", whole / 60, whole % 60) : fmt::format("{} s", whole);
}

class ProgressBar {
 public:
  void update(const Progress& progress) {
    const std::lock_guard lock(mutex_);
    const Clock::time_point now = Clock::now();
    if (progress.task != task_ || progress.fraction < first_fraction_) {
      task_ = progress.task;
      first_fraction_ = progress.fraction;
      started_ = drawn_at_ = now;
    }
    if (now - drawn_at_ < std::chrono::milliseconds(200)) return;
    drawn_at_ = now;
    const double elapsed = std::chrono::duration<double>(now - started_).count();
    const double gained = progress.fraction - first_fraction_;
    const auto filled = static_cast<std::size_t>(std::clamp(progress.fraction, 0.0, 1.0) * 12);
    const std::string line = fmt::format(
        "{} [{:-<12}] {:3.0f}%  {}  {}", task_, std::string(filled, '#'), 100 * progress.fraction,
        gained > 0 ? duration_text(elapsed / gained * (1 - progress.fraction)) + " left" : "", progress.detail);
    winsize size{};
    const std::size_t columns = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 120;
    std::fputs(("\r" + line.substr(0, columns - 1) + "\x1b[K").c_str(), stderr);
    visible_ = true;
  }

  void erase() {
    const std::lock_guard lock(mutex_);
    if (visible_) std::fputs("\r\x1b[K", stderr);
    visible_ = false;
  }

 private:
  std::mutex mutex_;
  std::string task_;
  double first_fraction_ = 0;
  Clock::time_point started_;
  Clock::time_point drawn_at_;
  bool visible_ = false;
};

ProgressBar bar;
std::mutex failures_mutex;
std::set<std::string> output_failures;

}  // namespace

void print(std::string_view text) {
  bar.erase();
  std::FILE* const output = standard_output();
  if (std::fwrite(text.data(), 1, text.size(), output) != text.size() || std::fflush(output) != 0) {
    fail("cannot write the output: {}", last_error());
  }
}

void warn(std::string_view message) {
  bar.erase();
  std::fputs(fmt::format("alphapo: {}\n", printable_lines(message)).c_str(), stderr);
}

void report_output_failure(std::string_view cause) {
  const std::lock_guard lock(failures_mutex);
  if (output_failures.emplace(cause).second) warn(cause);
}

bool some_output_failed() {
  const std::lock_guard lock(failures_mutex);
  return !output_failures.empty();
}

std::string styled(std::string_view text, std::string_view style) {
  static const bool colour = [] {
    const char* const no_color = std::getenv("NO_COLOR");
    return isatty(fileno(standard_output())) != 0 && (no_color == nullptr || *no_color == '\0');
  }();
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
}

void show_progress(const Progress& progress) {
  static const bool terminal = isatty(STDERR_FILENO) != 0 || std::getenv(result_file_variable) != nullptr;
  if (terminal) bar.update(progress);
}

const std::atomic<bool>* catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { interrupted = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // nohup has it ignored
  return &interrupted;
}

const std::atomic<bool>* interrupt_flag() { return &interrupted; }

bool was_interrupted() { return interrupted; }

}  // namespace alphapo::app
