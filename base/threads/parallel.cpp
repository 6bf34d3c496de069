#include "alphapo/base/detail/parallel.h"

#include <algorithm>
#include <bit>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "alphapo/base/error.h"

namespace alphapo::inline base {
namespace {

/// The state that the workers of one loop share.
class Loop {
 public:
  Loop(std::int64_t count, const Execution& execution, std::string_view task, const LoopStep& work,
       const LoopStep& gather)
      : count_(count), execution_(execution), task_(task), work_(work), gather_(gather), failed_at_(count) {}

  void run(int worker) {
    for (std::int64_t index = next_++; index < failed_at_; index = next_++) {
      try {
        if (execution_.stopped()) throw Interrupted();
        work_(index, worker);
        finish(index, worker);
      } catch (...) {
        const std::lock_guard lock(mutex_);
        if (index < failed_at_) {
          failed_at_ = index;
          failure_ = std::current_exception();
        }
      }
      turn_.notify_all();
    }
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void finish(std::int64_t index, int worker) {
    std::unique_lock lock(mutex_);
    if (gather_) {
      turn_.wait(lock, [&] { return done_ == index || failed_at_ < index; });
      if (failed_at_ < index) return;
      gather_(index, worker);
    }
    execution_.report({task_, static_cast<double>(++done_) / static_cast<double>(count_)});
  }

  std::int64_t count_;
  const Execution& execution_;
  std::string_view task_;
  const LoopStep& work_;
  const LoopStep& gather_;
  std::atomic<std::int64_t> next_ = 0;
  std::atomic<std::int64_t> failed_at_;
  std::int64_t done_ = 0;
  std::exception_ptr failure_;
  std::mutex mutex_;
  std::condition_variable turn_;
};

}  // namespace

Execution in_one_process(Execution execution) {
  execution.cluster = {};
  return execution;
}

Execution part_of(const Execution& execution, std::string_view task, std::size_t index, std::size_t count) {
  Execution part = execution;
  part.on_progress = [execution, task, index, count](const Progress& progress) {
    execution.report(
        {task, (static_cast<double>(index) + progress.fraction) / static_cast<double>(count), progress.detail});
  };
  return part;
}

Execution quietly(Execution execution) {
  execution.on_progress = nullptr;
  return execution;
}

void parallel_for(std::int64_t count, const Execution& execution, std::string_view task, const LoopStep& work,
                  const LoopStep& gather) {
  Loop loop(count, execution, task, work, gather);
  {
    std::vector<std::jthread> helpers;
    const std::int64_t workers = std::min<std::int64_t>(execution.thread_count(), count);
    for (int worker = 1; worker < workers; ++worker) helpers.emplace_back([&loop, worker] { loop.run(worker); });
    loop.run(0);
  }
  loop.rethrow();
}

/// A cluster adds up whole numbers only. So each process sends the bits of its values while the others send zeros.
void add_up_doubles(const Cluster& cluster, std::span<double> values) {
  const std::vector<double> own(values.begin(), values.end());
  std::ranges::fill(values, 0);
  std::vector<std::int64_t> bits(values.size());
  for (int sender = 0; sender < cluster.size; ++sender) {
    for (std::size_t i = 0; i < bits.size(); ++i)
      bits[i] = sender == cluster.rank ? std::bit_cast<std::int64_t>(own[i]) : 0;
    cluster.add_up(bits);
    for (std::size_t i = 0; i < bits.size(); ++i) values[i] += std::bit_cast<double>(bits[i]);
  }
}

}  // namespace alphapo::inline base
