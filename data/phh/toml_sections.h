#pragma once

#include <deque>
#include <optional>
#include <string>

#include <toml++/toml.h>

#include "alphapo/base/detail/line_reader.h"

namespace alphapo::inline data {

/// One top-level table of a file, or what is wrong with its text.
struct TomlSection {
  std::int64_t line = 0;
  toml::table table;
  std::string fault;
  bool is_unfinished = false;     ///< the fault is that its text ends too soon
  bool ends_in_mid_line = false;  ///< it is the last, and no line break ends it
};

/// Streams a TOML file one top-level table at a time, and goes on after one that is damaged.
///
/// A line that starts with '[' may begin a table, or lie inside a list or a string. The TOML library tells which: it is
/// a table's header just when the text before it is whole.
class TomlSections {
 public:
  /// It begins at the reader's current line.
  explicit TomlSections(LineReader& reader) : reader_(reader) {}

  std::optional<TomlSection> next();

 private:
  /// The lines up to the next that starts with '['.
  struct Piece {
    std::int64_t line = 0;
    std::string text;
  };

  bool has_piece(std::size_t index);
  std::string without_path(std::string_view message) const;
  toml::table parse(const std::string& text, std::int64_t line) const;

  LineReader& reader_;
  std::deque<Piece> pieces_;
  bool more_ = true;
};

}  // namespace alphapo::inline data
