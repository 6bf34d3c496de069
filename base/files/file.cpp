#include "alphapo/base/detail/file.h"

#include <array>
#include <filesystem>
#include <system_error>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::inline base {
namespace fs = std::filesystem;

FileHandle open_for_reading(const std::string& path) {
  if (path == standard_stream) return FileHandle(stdin);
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
  if (const std::uintmax_t size = fs::file_size(path, no_size); !no_size && path != standard_stream) {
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

bool same_file(const std::string& first, const std::string& second) {
  std::error_code error;
  if (fs::exists(first, error)) return fs::is_regular_file(first, error) && fs::equivalent(first, second, error);
  const auto resolved = [&](const std::string& path) { return fs::weakly_canonical(fs::absolute(path, error), error); };
  return resolved(first) == resolved(second) && !error;
}

}  // namespace alphapo::inline base
