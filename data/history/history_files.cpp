#include "alphapo/data/history/history_files.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <archive.h>
#include <archive_entry.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/data/history/history_formats.h"

namespace alphapo::inline data {
namespace {

namespace fs = std::filesystem;

bool is_zip(const fs::path& path) {
  constexpr std::string_view signature = "PK\x03\x04";
  std::error_code no_file;
  if (!fs::is_regular_file(path, no_file)) return false;  // a look would use up a pipe
  std::string start(signature.size(), ' ');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == signature;
}

bool is_hidden(const fs::path& path) {
  return std::ranges::any_of(path, [](const fs::path& part) {
    return (part.string().starts_with('.') && part != "." && part != "..") || part == "__MACOSX";
  });
}

/// All its files, or `only` that one if it is not empty.
void visit_zip(const std::string& path, const std::string& only, const FileVisitor& visit) {
  constexpr std::size_t block_bytes = 1 << 16;
  const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
  const auto checked = [&](auto status) {
    if (status >= ARCHIVE_WARN) return status;
    const char* const cause = archive_error_string(zip.get());
    fail("{}: the archive cannot be read: {}", path, cause != nullptr ? cause : "it is damaged");
  };
  checked(archive_read_support_format_zip(zip.get()));
  checked(archive_read_open_filename(zip.get(), path.c_str(), block_bytes));
  const auto read = [&](std::span<char> buffer) {
    const auto count = checked(archive_read_data(zip.get(), buffer.data(), buffer.size()));
    if (count < 0) fail("{}: the archive is damaged", path);
    return static_cast<std::size_t>(count);
  };

  archive_entry* entry = nullptr;
  for (int number = 1; checked(archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF; ++number) {
    // A name with letters that the locale lacks is not given.
    const char* const given = archive_entry_pathname(entry);
    const std::string name = given != nullptr ? given : "file-" + std::to_string(number);
    if (archive_entry_filetype(entry) != AE_IFREG || (only.empty() ? is_hidden(name) : name != only)) continue;
    LineReader reader(path + "/" + name, read, max_hand_bytes);
    visit(reader, !only.empty());
    if (!only.empty()) return;
  }
  if (!only.empty()) fail("{} holds no file {}", path, only);
}

void visit_file(const std::string& path, bool is_named, const FileVisitor& visit) {
  if (is_zip(path)) return visit_zip(path, "", visit);
  LineReader reader(path, max_hand_bytes);
  visit(reader, is_named);
}

void visit_folder(const fs::path& folder, const FileVisitor& visit) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != fs::end(entry);
       entry.increment(error)) {
    std::error_code broken_link;
    if (entry->is_regular_file(broken_link) && !is_hidden(entry->path().lexically_relative(folder)))
      files.push_back(*entry);
  }
  if (error) fail("cannot read the folder {}: {}", folder.string(), error.message());
  std::ranges::sort(files);
  for (const fs::path& file : files) visit_file(file.string(), false, visit);
}

}  // namespace

void for_each_history_file(const std::string& path, const FileVisitor& visit) {
  std::error_code no_file;
  if (fs::is_directory(path, no_file)) return visit_folder(path, visit);
  for (fs::path outer = fs::path(path).parent_path(); outer.has_relative_path(); outer = outer.parent_path()) {
    if (is_zip(outer)) return visit_zip(outer.string(), path.substr(outer.string().size() + 1), visit);
  }
  visit_file(path, true, visit);
}

}  // namespace alphapo::inline data
