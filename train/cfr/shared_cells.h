#pragma once

#include <atomic>

/// Threads share the tables of sampled CFR without locks. Two seldom touch one cell together, and an update that is
/// lost when they do is less than the sampling noise.
namespace alphapo::inline train {

template <typename T>
T peek(T& shared) {
  return std::atomic_ref(shared).load(std::memory_order_relaxed);
}

template <typename T>
void add_to(T& shared, T amount) {
  std::atomic_ref(shared).store(peek(shared) + amount, std::memory_order_relaxed);
}

}  // namespace alphapo::inline train
