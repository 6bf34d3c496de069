#include "alphapo/base/detail/team.h"

#include <chrono>
#include <utility>

namespace alphapo::inline base {
namespace {

/// Waking a sleeping thread takes about as long as the gap between two loops, so a thread first stays awake this long.
constexpr std::chrono::microseconds patience{2000};

void wait_for_change(const std::atomic<int>& value, int old) {
  const auto give_up = std::chrono::steady_clock::now() + patience;
  while (value == old && std::chrono::steady_clock::now() < give_up) std::this_thread::yield();
  value.wait(old);
}

}  // namespace

Team::Team(int size) {
  helpers_.reserve(size);
  try {
    for (int worker = 1; worker < size; ++worker) helpers_.emplace_back([this, worker] { serve(worker); });
  } catch (const std::system_error&) {
    // The threads that did start share all the work.
  }
}

Team::~Team() {
  work_ = nullptr;
  ++round_;
  round_.notify_all();
}

void Team::run(std::int64_t count, const LoopStep& work) {
  work_ = &work;
  count_ = count;
  next_ = 0;
  busy_ = static_cast<int>(helpers_.size());
  ++round_;
  round_.notify_all();

  take_steps(0);
  for (int busy = busy_; busy > 0; busy = busy_) wait_for_change(busy_, busy);
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Team::serve(int worker) {
  for (int round = 0;; ++round) {
    wait_for_change(round_, round);
    if (work_ == nullptr) return;
    take_steps(worker);
    --busy_;
    busy_.notify_one();
  }
}

void Team::take_steps(int worker) {
  try {
    for (std::int64_t index = next_++; index < count_; index = next_++) (*work_)(index, worker);
  } catch (...) {
    const std::lock_guard lock(mutex_);
    failure_ = std::current_exception();
  }
}

}  // namespace alphapo::inline base
