#pragma once

#include <string>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/file.h"
#include "alphapo/base/detail/tensor_file.h"

namespace alphapo {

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

}  // namespace alphapo
