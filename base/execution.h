#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace alphapo {

/// How far a long computation has come. The texts live only as long as the callback runs.
struct Progress {
  std::string_view task;
  double fraction = 0;
  std::string_view detail;
};

/// The processes that share one computation, each of which makes the same call. The default is one process alone.
struct Cluster {
  int rank = 0;
  int size = 1;
  /// Replaces each value with its sum over all the processes. It is called from the thread that made the call.
  std::function<void(std::span<std::int64_t>)> sum;

  bool leads() const { return rank == 0; }
  void add_up(std::span<std::int64_t> values) const {
    if (size > 1) sum(values);
  }
};

/// How to run a long computation. Nothing in here changes its result, unless the work says so.
struct Execution {
  int threads = 0;                                   ///< 0 for all cores
  std::function<void(const Progress&)> on_progress;  ///< never called from two threads at once
  const std::atomic<bool>* stop = nullptr;           ///< raise it to end the work early
  Cluster cluster;                                   ///< sweeps, tournaments and best responses spread over it
  /// Hears what the user should know, such as that an earlier file was kept under another name.
  std::function<void(std::string_view)> on_note;
  /// Hears why a side output, such as a checkpoint, could not be written, and the work goes on. Without it, that
  /// throws.
  std::function<void(std::string_view)> on_output_failure;

  int thread_count() const;
  bool stopped() const { return stop != nullptr && stop->load(std::memory_order_relaxed); }
  void report(const Progress& progress) const {
    if (on_progress) on_progress(progress);
  }
  void note(std::string_view text) const {
    if (on_note) on_note(text);
  }
  /// Calls `write`, and passes an `Error` that it throws to `on_output_failure`.
  void write_side_output(const std::function<void()>& write) const;
};

}  // namespace alphapo
