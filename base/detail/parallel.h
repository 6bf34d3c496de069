#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "alphapo/base/execution.h"

namespace alphapo::inline base {

/// One step of a parallel loop. `worker` is below `Execution::thread_count()`, and runs one step at a time.
using LoopStep = std::function<void(std::int64_t index, int worker)>;

/// Runs `work` for every index in [0, count). If given, `gather` follows each on the same worker, one at a time and in
/// index order, so that sums come out the same on any number of threads.
/// Rethrows the failure of the lowest index, after gathering all before it; throws `Interrupted` when stopped.
void parallel_for(std::int64_t count, const Execution& execution, std::string_view task, const LoopStep& work,
                  const LoopStep& gather = nullptr);

/// `execution` for work that is not spread over a cluster.
Execution in_one_process(Execution execution);
/// `execution` for one of `count` equal parts of a task.
Execution part_of(const Execution& execution, std::string_view task, std::size_t index, std::size_t count);
/// `execution` for an inner step that should not report progress of its own.
Execution quietly(Execution execution);

/// `Cluster::add_up` for numbers that need not be whole.
void add_up_doubles(const Cluster& cluster, std::span<double> values);

/// What falls to this process when [0, total) is dealt out in turn over a cluster.
struct Share {
  const Cluster& cluster;
  std::int64_t total;

  std::int64_t count() const { return (total - cluster.rank + cluster.size - 1) / cluster.size; }
  std::int64_t operator[](std::int64_t step) const { return cluster.rank + step * cluster.size; }
};

/// [0, total) cut into blocks of a size that does not depend on the threads.
struct Blocks {
  std::int64_t total;
  std::int64_t size;

  std::int64_t count() const { return (total + size - 1) / size; }
  std::int64_t begin(std::int64_t block) const { return block * size; }
  std::int64_t end(std::int64_t block) const { return begin(block + 1) < total ? begin(block + 1) : total; }
};

/// Keeps what one worker writes off the cache lines of the others.
template <typename T>
struct alignas(128) PerWorker {
  T value;
};

}  // namespace alphapo::inline base
