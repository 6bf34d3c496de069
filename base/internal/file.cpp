#include "alphapo/base/internal/file.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include <unistd.h>

#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/text.h"

namespace alphapo {
namespace fs = std::filesystem;

FileHandle open_for_reading(const std::string& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) fail("cannot read {}: it is a folder", path);
  FileHandle file(std::fopen(path.c_str(), "rbe"));
  if (!file) fail("cannot read {}: {}", path, last_error());
  return file;
}

std::string read_file(const std::string& path, std::size_t max_bytes, bool (*begins_well)(std::string_view)) {
  const FileHandle file = open_for_reading(path);
  const auto check = [&](std::uintmax_t size) {
    if (size > max_bytes) fail("{}: longer than the limit of {} bytes", path, with_commas(max_bytes));
  };
  std::string bytes;
  std::error_code no_size;
  if (const std::uintmax_t size = fs::file_size(path, no_size); !no_size) {
    check(size);
    bytes.reserve(size);
  }
  std::array<char, 1 << 16> chunk{};
  while (const std::size_t got = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    bytes.append(chunk.data(), got);
    check(bytes.size());
    if (begins_well != nullptr && bytes.size() == got && !begins_well(bytes)) break;
  }
  if (std::ferror(file.get()) != 0) fail("cannot read {}: {}", path, last_error());
  return bytes;
}

std::string file_extension(const std::string& path) { return to_lower(fs::path(path).extension().string()); }

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)), target_(path_) {
  static std::atomic<int> serial = 0;
  if (path_.empty()) fail("cannot write a file with an empty name");
  std::error_code error;
  const fs::file_status status = fs::status(path_, error);
  if (fs::is_directory(status)) fail("cannot write {}: it is a folder", path_);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    file_.reset(std::fopen(path_.c_str(), "wbe"));
  } else {
    if (fs::exists(status)) {
      if (access(path_.c_str(), W_OK) != 0) fail_with_errno();
      if (const fs::path real = fs::canonical(path_, error); !error) target_ = real.string();
    }
    temporary_ = fmt::format("{}.{}-{}.tmp", target_, getpid(), serial++);
    file_.reset(std::fopen(temporary_.c_str(), "wbxe"));
    if (file_ && fs::exists(status)) fs::permissions(temporary_, status.permissions(), error);
  }
  if (!file_) fail_with_errno();
}

AtomicFile::~AtomicFile() {
  if (!temporary_.empty()) std::remove(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail_with_errno();
}

void AtomicFile::commit() {
  if (std::fflush(file_.get()) != 0) fail_with_errno();
  if (temporary_.empty()) return;
  if (fsync(fileno(file_.get())) != 0 || std::rename(temporary_.c_str(), target_.c_str()) != 0) fail_with_errno();
  temporary_.clear();
}

void AtomicFile::fail_with_errno() const {
  fail("cannot write {}: {}", path_, errno == ENOENT ? "its folder does not exist" : last_error());
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

void check_writable(const std::string& path) {
  std::error_code ignored;
  if (fs::is_fifo(path, ignored)) return;  // opening and closing it would end its reader
  const AtomicFile trial(path);
}

}  // namespace alphapo
