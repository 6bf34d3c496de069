#pragma once

#include <string>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/file.h"
#include "alphapo/base/detail/tensor_file.h"
#include "alphapo/base/execution.h"

namespace alphapo::inline base {

/// A checkpoint file, opened for resuming. It is refused unless its metadata has every entry of `identity`.
class Checkpoint {
 public:
  Checkpoint(const std::string& path, const TensorFormat& format, const Metadata& identity)
      : bytes_(read_tensor_file(path, std::size_t{32} << 30)), reader_(bytes_, path, format) {
    for (const auto& [key, value] : identity) {
      if (reader_.text(key) == value) continue;
      reader_.fail_here(fmt::format("this checkpoint is from a run with other settings: its {} is '{}', not '{}'", key,
                                    reader_.text(key), value));
    }
  }
  Checkpoint(const Checkpoint&) = delete;
  Checkpoint& operator=(const Checkpoint&) = delete;

  const TensorReader& reader() const { return reader_; }

 private:
  std::string bytes_;
  TensorReader reader_;
};

/// Moves the checkpoint of an earlier run of `command` out of a new run's way. Throws if the file is anything else.
void set_aside_checkpoint(const std::string& path, const TensorFormat& format, std::string_view command,
                          const Execution& execution);

/// Work that goes on for some iterations or minutes, and can be resumed.
struct LongRun {
  std::string_view task;
  std::int64_t iterations = 0;        ///< in all; 0 for no limit
  double minutes = 0;                 ///< in this run; 0 for no limit
  std::int64_t usual_iterations = 0;  ///< if there is neither limit
  double checkpoint_seconds = 0;
  std::function<std::string()> status;  ///< if given, a few words to follow the iterations in the progress
  bool is_shared = false;               ///< whether the processes of the cluster iterate together

  /// Calls `iterate(most)`, which must raise `done`, until a limit is reached. It calls `save` now and then, and at the
  /// end. When stopped, it saves and throws `Interrupted`.
  void repeat(const std::int64_t& done, const std::function<void(std::int64_t most)>& iterate,
              const std::function<void()>& save, const Execution& execution) const;
};

}  // namespace alphapo::inline base
