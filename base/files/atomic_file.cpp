#include "alphapo/base/detail/atomic_file.h"

#include <atomic>
#include <cerrno>
#include <filesystem>
#include <optional>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/standard_output.h"
#include "alphapo/base/detail/stopwatch.h"
#include "alphapo/base/detail/system.h"

namespace alphapo::inline base {
namespace {

namespace fs = std::filesystem;

constexpr double seconds_for_a_reader = 2;
constexpr mode_t new_file_mode = 0666;  // less the umask

/// The descriptor of ours that `path` stands for. Replacing the file behind it would cut off all else written there.
std::optional<int> own_descriptor(const std::string& path) {
  const int output = fileno(standard_output());
  if (path == standard_stream || path == "/dev/stdout" || path == "/dev/fd/1") return output;
  for (const int descriptor : {output, STDERR_FILENO}) {
    if (same_file(path_of_descriptor(descriptor), path)) return descriptor;
  }
  int descriptor = 0;
  if (std::sscanf(path.c_str(), "/dev/fd/%9d", &descriptor) == 1) return descriptor;
  return std::nullopt;
}

}  // namespace

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)) {
  if (path_.empty()) fail("cannot write a file with an empty name");
  std::error_code ignored;
  const bool direct = is_written_directly(path_);
  if (!direct && fs::is_directory(path_, ignored)) fail("cannot write {}: it is a folder", path_);
  const int descriptor = direct ? open_directly() : open_replacement();
  if (descriptor >= 0) file_.reset(fdopen(descriptor, "wb"));
  if (!file_) fail_with_errno();
}

AtomicFile::~AtomicFile() {
  if (named_) std::remove(temporary_.c_str());
}

int AtomicFile::open_directly() const {
  if (const std::optional<int> ours = own_descriptor(path_)) return fcntl(*ours, F_DUPFD_CLOEXEC, 0);
  // A plain open would wait for a pipe's reader for ever.
  for (const Stopwatch waiting;; std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
    const int descriptor = open(path_.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor >= 0) fcntl(descriptor, F_SETFL, 0);  // writes may wait for the reader
    if (descriptor >= 0 || errno != ENXIO) return descriptor;
    if (waiting.seconds() > seconds_for_a_reader) fail("cannot write {}: it is a pipe that nobody is reading", path_);
  }
}

int AtomicFile::open_replacement() {
  static std::atomic<int> serial = 0;
  std::error_code error;
  const fs::file_status earlier = fs::status(path_, error);
  if (fs::exists(earlier) && access(path_.c_str(), W_OK) != 0) return -1;
  const fs::path target = fs::weakly_canonical(fs::absolute(path_), error);
  if (error) fail("cannot write {}: {}", path_, error.message());
  target_ = target;
  temporary_ = target.parent_path() / fmt::format(".alphapo-{}-{}.tmp", getpid(), serial++);

  int descriptor = open_unnamed_file(target.parent_path(), new_file_mode);
  if (descriptor < 0 && errno == EOPNOTSUPP) {  // NFS has no files without a name
    descriptor = open(temporary_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, new_file_mode);
    named_ = descriptor >= 0;
  }
  if (descriptor >= 0 && fs::exists(earlier))
    fs::permissions(path_of_descriptor(descriptor), earlier.permissions(), error);
  return descriptor;
}

void AtomicFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail_with_errno();
}

void AtomicFile::commit() {
  if (std::fflush(file_.get()) != 0) fail_with_errno();
  if (target_.empty()) return;
  const int descriptor = fileno(file_.get());
  if (fsync(descriptor) != 0) fail_with_errno();
  // A link cannot replace a file, so the new one goes by way of its temporary name.
  if (!named_ && !give_name(descriptor, temporary_)) fail_with_errno();
  named_ = true;
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail_with_errno();
  named_ = false;
}

void AtomicFile::fail_with_errno() const {
  fail("cannot write {}: {}", path_, errno == ENOENT ? "its folder does not exist" : last_error());
}

bool is_written_directly(const std::string& path) {
  std::error_code ignored;
  return own_descriptor(path) || fs::is_other(path, ignored);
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

ReplacementLock::ReplacementLock(const std::string& path) {
  std::error_code ignored;
  folder_.reset(std::fopen(fs::weakly_canonical(fs::absolute(path), ignored).parent_path().c_str(), "re"));
  if (folder_) flock(fileno(folder_.get()), LOCK_EX);  // a file system without locks must not cost the result
}

}  // namespace alphapo::inline base
