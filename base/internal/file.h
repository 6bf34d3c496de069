#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace alphapo {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using FileHandle = std::unique_ptr<std::FILE, CloseFile>;

/// Opens a file for reading, or says why not.
FileHandle open_for_reading(const std::string& path);

/// All the bytes of a file. Refuses one that is longer than `max_bytes`.
/// If `begins_well` rejects the first 64 KB, only those are read.
std::string read_file(const std::string& path, std::size_t max_bytes, bool (*begins_well)(std::string_view) = nullptr);

/// What follows the last dot of a file's name, in lower case, with the dot.
std::string file_extension(const std::string& path);

/// Writes beside `path` and renames on `commit`, so a failed or interrupted run leaves the earlier file whole.
/// A device or a pipe is written directly, and a symbolic link is followed.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

  /// Where the bytes go until `commit`, for a library that insists on opening the file itself. Empty for a device.
  const std::string& temporary_path() const { return temporary_; }

 private:
  [[noreturn]] void fail_with_errno() const;

  std::string path_;
  std::string target_;
  std::string temporary_;
  FileHandle file_;
};

void write_file(const std::string& path, std::string_view bytes);

/// Throws now if `write_file` could not even begin later. Call it before long work.
void check_writable(const std::string& path);

}  // namespace alphapo
