#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace alphapo::inline base {

struct CloseFile {
  void operator()(std::FILE* file) const {
    if (file != stdin) std::fclose(file);
  }
};
using FileHandle = std::unique_ptr<std::FILE, CloseFile>;

/// The name that stands for standard input where a file is read, and for standard output where one is written.
inline constexpr std::string_view standard_stream = "-";

/// Opens a file for reading, or says why not.
FileHandle open_for_reading(const std::string& path);

/// All the bytes of a file. Refuses one that is longer than `max_bytes`.
/// If `begins_well` rejects the first 64 KB, only those are read.
std::string read_file(const std::string& path, std::size_t max_bytes, bool (*begins_well)(std::string_view) = nullptr);

/// What follows the last dot of a file's name, in lower case, with the dot.
std::string file_extension(const std::string& path);

/// Whether two paths lead to one regular file, or would once it is written, by whatever links and spellings.
bool same_file(const std::string& first, const std::string& second);

}  // namespace alphapo::inline base
