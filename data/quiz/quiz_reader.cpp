#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/line_reader.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/quiz/quiz_columns.h"
#include "alphapo/data/quiz_file.h"
#include "alphapo/data/uci/delimited_line.h"

namespace alphapo {
namespace {

constexpr int most_lines_above_header = 100;
constexpr int most_lines_of_row = 100;
constexpr std::size_t most_notes_on_rounding = 10;

/// Whether the last cell opens a quote and does not close it, as a note of several lines does.
bool ends_inside_quotes(QuizColumns::Cells cells) {
  return !cells.empty() && cells.back().starts_with('"') && std::ranges::count(cells.back(), '"') % 2 == 1;
}

}  // namespace

struct QuizReader::State {
  explicit State(const std::string& path) : lines(path), columns(read_header()) {
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    if (!unknown && path != standard_stream) file_bytes = static_cast<double>(size);
  }

  /// A title or a remark may mention some columns too, so a faulty header is blamed only if no sound one follows.
  QuizColumns read_header() {
    std::string first_fault;
    while (lines.number() <= most_lines_above_header && lines.next()) {
      try {
        if (std::optional<QuizColumns> found = QuizColumns::of_header(lines.line())) return *found;
      } catch (const Error& error) {
        if (first_fault.empty()) first_fault = fmt::format("{}:{}: {}", lines.path(), lines.number(), error.what());
      }
    }
    fail("{}; a quiz has the columns game, seats, stack, hole, board, history and answer",
         first_fault.empty() ? lines.path() + " has no header" : first_fault);
  }

  bool next_line() {
    if (std::exchange(line_is_waiting, false)) return true;
    if (!lines.next()) return false;
    bytes_read += static_cast<double>(lines.line().size() + 1);
    return true;
  }

  /// Cuts the current line into `cells`, with any further lines that a quoted note runs over.
  void read_cells() {
    record = lines.line();
    split_delimited_line(record, columns.separator(), cells);
    for (int taken = 1; taken < most_lines_of_row && ends_inside_quotes(cells) && next_line(); ++taken) {
      // A quote that is never closed must not swallow the rows after it.
      split_delimited_line(lines.line(), columns.separator(), cells);
      line_is_waiting = columns.has_answer(cells);
      if (!line_is_waiting) (record += ' ') += lines.line();
      split_delimited_line(record, columns.separator(), cells);
      if (line_is_waiting) return;
    }
  }

  Entry entry_at(std::int64_t line) {
    try {
      QuizRow row = columns.row_of(cells, notes);
      row.line = line;
      return row;
    } catch (const Error& error) {
      return RefusedQuizRow{line, error.what()};
    }
  }

  LineReader lines;
  QuizColumns columns;
  bool line_is_waiting = false;  // the current line has been looked at, and is yet to be read as a row
  std::string record;
  std::vector<std::string_view> cells;  // of `record`
  std::vector<std::string> notes;
  double bytes_read = 0;
  double file_bytes = 0;
};

QuizReader::QuizReader(const std::string& path) : state_(std::make_unique<State>(path)) {}

QuizReader::~QuizReader() = default;

std::optional<QuizReader::Entry> QuizReader::next() {
  State& state = *state_;
  while (state.next_line()) {
    const std::int64_t line = state.lines.number();
    if (state.columns.is_remark(state.lines.line())) continue;
    state.read_cells();
    if (state.cells.empty() || state.columns.is_header(state.cells)) continue;
    Entry entry = state.entry_at(line);
    if (state.notes.size() > most_notes_on_rounding) state.notes.resize(most_notes_on_rounding);
    return entry;
  }
  return std::nullopt;
}

double QuizReader::progress() const {
  return state_->file_bytes > 0 ? std::min(1.0, state_->bytes_read / state_->file_bytes) : 0;
}

const std::vector<std::string>& QuizReader::notes() const { return state_->notes; }

}  // namespace alphapo
