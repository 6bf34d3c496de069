#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/data/quiz_file.h"

namespace alphapo::inline data {

/// The header of a quiz file, and how a row under it becomes a question.
class QuizColumns {
 public:
  using Cells = std::span<const std::string_view>;

  /// None if the line is no header, but something like a title. Throws if it is one that lacks or repeats a column.
  static std::optional<QuizColumns> of_header(std::string_view line);

  char separator() const { return separator_; }
  /// Whether the cells repeat the header, as where files have been joined.
  bool is_header(Cells cells) const;
  /// Whether the line begins with #, unless that is only the start of a row's note, as in "#12".
  bool is_remark(std::string_view line) const;
  /// Whether the cells have an answer in its place, whatever else is wrong with them.
  bool has_answer(Cells cells) const;
  /// Throws, saying why, unless the cells are a legal decision. `notes` hears of amounts that were rounded.
  QuizRow row_of(Cells cells, std::vector<std::string>& notes) const;

 private:
  bool has(std::string_view key) const;
  /// Empty if the file has no such column, or the row ends before it.
  std::string_view cell(Cells cells, std::string_view key) const;
  double amount_of(std::string_view key, std::string_view text) const;
  TableSetup table_of(Cells cells) const;
  std::vector<QuizNote> notes_of(Cells cells) const;

  char separator_ = ',';
  std::vector<std::string> titles_;  // as the header has them
  std::vector<std::string> keys_;    // the same in lower case
};

}  // namespace alphapo::inline data
