#pragma once

#include <atomic>
#include <functional>
#include <string_view>

namespace alphapo {

/// How far a long computation has come. The texts live only as long as the callback runs.
struct Progress {
  std::string_view task;
  double fraction = 0;
  std::string_view detail;
};

/// How to run a long computation. Nothing in here changes its result.
struct Execution {
  int threads = 0;                                   ///< 0 for all cores
  std::function<void(const Progress&)> on_progress;  ///< never called from two threads at once
  const std::atomic<bool>* stop = nullptr;           ///< raise it to end the work early

  int thread_count() const;
  bool stopped() const { return stop != nullptr && stop->load(std::memory_order_relaxed); }
  void report(const Progress& progress) const {
    if (on_progress) on_progress(progress);
  }
  /// The same on one thread, which takes a loop's steps in order.
  Execution in_order() const {
    Execution copy = *this;
    copy.threads = 1;
    return copy;
  }
  /// The same, for one of `count` equal parts of a task.
  Execution part(std::string_view task, std::size_t index, std::size_t count) const {
    Execution copy = *this;
    copy.on_progress = [whole = *this, task, index, count](const Progress& progress) {
      whole.report(
          {task, (static_cast<double>(index) + progress.fraction) / static_cast<double>(count), progress.detail});
    };
    return copy;
  }
  /// The same, for an inner step that should not report progress of its own.
  Execution quiet() const {
    Execution copy = *this;
    copy.on_progress = nullptr;
    return copy;
  }
};

}  // namespace alphapo
