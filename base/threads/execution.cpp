#include "alphapo/base/execution.h"

#include <algorithm>
#include <thread>

#include "alphapo/base/error.h"

namespace alphapo {

int Execution::thread_count() const {
  return threads > 0 ? threads : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void Execution::write_side_output(const std::function<void()>& write) const {
  try {
    write();
  } catch (const Error& error) {
    if (!on_output_failure) throw;
    on_output_failure(error.what());
  }
}

}  // namespace alphapo
