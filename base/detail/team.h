#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "alphapo/base/detail/parallel.h"

namespace alphapo::inline base {

/// Threads that stay for many short loops. `parallel_for` starts its own, which takes longer than a loop of a
/// millisecond can afford.
class Team {
 public:
  /// The thread that calls `run` is one of the `size`.
  explicit Team(int size);
  ~Team();
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;

  /// Runs `work` for every index in [0, count), in no fixed order, and rethrows one failure if there are any.
  void run(std::int64_t count, const LoopStep& work);

 private:
  void serve(int worker);
  void take_steps(int worker);

  const LoopStep* work_ = nullptr;  // null tells the helpers to leave
  std::int64_t count_ = 0;
  std::atomic<std::int64_t> next_ = 0;
  std::atomic<int> round_ = 0;
  std::atomic<int> busy_ = 0;  // helpers that have not finished this round
  std::mutex mutex_;
  std::exception_ptr failure_;
  std::vector<std::jthread> helpers_;
};

}  // namespace alphapo::inline base
