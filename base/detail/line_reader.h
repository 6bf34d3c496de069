#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "alphapo/base/detail/file.h"

namespace alphapo::inline base {

class TextDecoder;

/// Streams a text file as UTF-8 lines, however it was saved: LF, CRLF or CR, UTF-16 or another encoding with a
/// byte-order mark, typographic spaces and quotes. Every text reader goes through here, so each such fault is handled
/// once.
class LineReader {
 public:
  static constexpr std::size_t max_line_bytes = 1 << 16;

  explicit LineReader(std::string path, std::size_t longest_line = max_line_bytes);
  /// Fills a buffer with the next bytes, and returns how many there were.
  using ByteSource = std::function<std::size_t(std::span<char>)>;
  /// `name` stands for the path in errors.
  LineReader(std::string name, ByteSource source, std::size_t longest_line);
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;
  ~LineReader();

  /// Moves to the next line; false at the end of the file.
  bool next();
  std::string_view line() const { return line_; }
  /// With its typographic spaces and quotes as they were.
  std::string_view line_as_typed() const { return as_typed_.empty() ? line_ : as_typed_; }
  std::int64_t number() const { return number_; }
  /// False for a last line that no line break ends.
  bool complete() const { return complete_; }
  const std::string& path() const { return path_; }

  /// Throws "<file>:<line>: <cause>".
  [[noreturn]] void fail_here(std::string_view cause) const;

 private:
  bool refill();

  std::string path_;
  std::size_t longest_line_;
  ByteSource source_;
  std::unique_ptr<TextDecoder> decoder_;
  bool ended_ = false;
  std::string decoded_;
  std::size_t position_ = 0;
  bool after_return_ = false;
  std::string line_;
  std::string as_typed_;  // empty for a line of ASCII
  std::int64_t number_ = 0;
  bool complete_ = true;
};

/// A whole text file, cleaned as `LineReader` does, with LF line ends.
std::string read_text(const std::string& path, std::size_t max_bytes);

}  // namespace alphapo::inline base
