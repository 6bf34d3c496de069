#pragma once

#include <string>
#include <string_view>

#include "alphapo/base/detail/file.h"

namespace alphapo::inline base {

/// A file that takes the place of `path` on `commit`, so a failed or interrupted run leaves the earlier one whole.
/// Until then it has no name where the file system allows that, so not even a killed run leaves anything behind.
///
/// A symbolic link is followed. A device, a pipe and our own standard output are written as they are. A pipe that
/// nobody begins to read within two seconds is an error.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

 private:
  int open_directly() const;
  int open_replacement();
  [[noreturn]] void fail_with_errno() const;

  std::string path_;
  std::string target_;     // the regular file to replace, if any
  std::string temporary_;  // the name that the replacement has on the way
  bool named_ = false;     // whether it has that name now
  FileHandle file_;
};

/// Whether `path` is a device, a pipe or one of our own outputs, rather than a file to replace.
bool is_written_directly(const std::string& path);

void write_file(const std::string& path, std::string_view bytes);

/// Throws now if `write_file` could not even begin later. Call it before long work.
void check_writable(const std::string& path);

/// Makes processes take turns at reading a file and replacing it. The lock is on the folder, since the file itself is
/// another one after each turn.
class ReplacementLock {
 public:
  explicit ReplacementLock(const std::string& path);

 private:
  FileHandle folder_;
};

}  // namespace alphapo::inline base
