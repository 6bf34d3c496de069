#include "alphapo/data/uci.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/line_reader.h"
#include "alphapo/base/internal/text.h"
#include "alphapo/data/internal/table_fields.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo {
namespace {

constexpr int column_count = 11;  // a suit and a rank five times, then the class
constexpr int label_column = 10;
constexpr int max_title_lines = 100;
constexpr std::array<int, suit_count> suit_of_number{2, 3, 1, 0};  // UCI counts hearts, spades, diamonds, clubs

std::string column_name(int column) {
  return column == label_column ? "CLASS" : fmt::format("{}{}", column % 2 == 0 ? 'S' : 'C', column / 2 + 1);
}

std::optional<int> column_named(std::string_view field) {
  std::string name = to_lower(field);
  std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '#'; });
  if (name == "class" || name == "ord" || name == "label") return label_column;
  if (name.size() != 2 || name[1] < '1' || name[1] > '5') return std::nullopt;
  if (name[0] == 's') return 2 * (name[1] - '1');
  if (name[0] == 'c' || name[0] == 'r') return 2 * (name[1] - '1') + 1;
  return std::nullopt;
}

std::optional<std::int64_t> parse_cell(std::string_view field) {
  if (const std::optional<std::int64_t> number = parse_integer(field)) return number;
  std::string with_point(field);  // 1,0 where the comma is the decimal mark
  std::ranges::replace(with_point, ',', '.');
  return parse_integer(with_point);
}

class UciParser {
 public:
  UciParser(const std::string& path, const UciOptions& options) : reader_(path), options_(options) {
    std::iota(field_of_column_.begin(), field_of_column_.end(), 0);
  }

  UciSummary read(const std::function<void(const Example&)>& on_row) {
    while (reader_.next()) {
      split_table_line(reader_.line(), fields_);
      if (fields_.empty() || take_header() || skip_title_or_comment()) continue;
      if (++summary_.rows > options_.max_rows) {
        reader_.fail_here(fmt::format("more rows than the limit of {}", with_commas(options_.max_rows)));
      }
      on_row(parse_row());
    }
    if (summary_.rows == 0)
      fail("{}: no rows found; a row is a suit and a rank five times, then the class", reader_.path());
    if (skipped_ > 0)
      note(fmt::format("skipped {} title or comment line(s), the first on line {}", skipped_, first_skipped_));
    if (summary_.relabelled > 0) note(fmt::format("relabelled {} row(s)", with_commas(summary_.relabelled)));
    return summary_;
  }

 private:
  void note(std::string_view text) {
    std::string full = fmt::format("{}: {}", reader_.path(), text);
    if (summary_.notes.size() < max_title_lines && std::ranges::count(summary_.notes, full) == 0)
      summary_.notes.push_back(std::move(full));
  }

  bool take_header() {
    if (parse_integer(fields_.back())) return false;
    if (std::ranges::count_if(fields_, [](std::string_view field) { return column_named(field).has_value(); }) < 4)
      return false;
    if (fields_.front() == "#" && reader_.line().find_first_of(",;\t") == std::string_view::npos)
      fields_.erase(fields_.begin());
    field_of_column_.fill(-1);
    for (int field = 0; field < std::ssize(fields_); ++field) {
      const std::optional<int> column = column_named(fields_[field]);
      if (!column) {
        note(fmt::format("ignored column {} ({})", field + 1, in_quotes(fields_[field])));
      } else if (std::exchange(field_of_column_[*column], field) >= 0) {
        reader_.fail_here(fmt::format("the header has two columns for {}", column_name(*column)));
      }
    }
    for (int column = 0; column < column_count; ++column) {
      if (field_of_column_[column] < 0)
        reader_.fail_here(fmt::format("the header has no column {}", column_name(column)));
    }
    width_ = std::ssize(fields_);
    has_header_ = true;
    return true;
  }

  /// Anything that might be a damaged row is not a title, so that it gets an error rather than a note.
  bool is_title() const {
    const auto numbers =
        std::ranges::count_if(fields_, [](std::string_view field) { return parse_cell(field).has_value(); });
    if (numbers == std::ssize(fields_)) return numbers <= 2 && parse_cell(fields_[0]) > suit_count;  // a count of rows
    const bool prose =
        std::ranges::count_if(reader_.line(), [](char c) { return c == ',' || c == ';' || c == '\t'; }) < 5;
    return numbers < 5 && (prose || std::ssize(fields_) < column_count - 1);
  }

  bool skip_title_or_comment() {
    const bool comment = trim(reader_.line()).starts_with("# ") || trim(reader_.line()) == "#" ||
                         (trim(reader_.line()).starts_with('#') && fields_.size() < 5);
    if (!comment && (summary_.rows > 0 || has_header_ || !is_title())) return false;
    if (skipped_++ == 0) first_skipped_ = reader_.number();
    if (!comment && skipped_ > max_title_lines) {
      reader_.fail_here(fmt::format(
          "no row in the first {} lines; a row is a suit and a rank five times, then the class", max_title_lines));
    }
    return true;
  }

  int cell(int column, int low, int high) const {
    const std::string_view field = fields_[field_of_column_[column]];
    const std::optional<std::int64_t> number = parse_cell(field);
    if (number && *number >= low && *number <= high) return static_cast<int>(*number);
    const bool maybe_header = !number && summary_.rows == 1 && !has_header_;
    reader_.fail_here(fmt::format("{} is {}, but must be a whole number from {} to {}{}", column_name(column),
                                  field.empty() ? "empty" : in_quotes(field), low, high,
                                  maybe_header ? " (a header names its columns S1, C1, ... S5, C5, CLASS)" : ""));
  }

  Example parse_row() {
    const int needed = *std::ranges::max_element(field_of_column_) + 1;
    if (std::ssize(fields_) < needed || std::ssize(fields_) > width_) {
      reader_.fail_here(fmt::format("expected {} fields, found {}", width_, fields_.size()));
    }
    Example row;
    CardSet hand;
    for (int i = 0; i < std::ssize(row.cards); ++i) {
      const int suit = suit_of_number[cell(2 * i, 1, suit_count) - 1];
      row.cards[i] = Card((cell(2 * i + 1, 1, rank_count) + rank_count - 2) % rank_count, suit);
      if (hand.contains(row.cards[i]))
        reader_.fail_here(fmt::format("the card {} is repeated", to_string(row.cards[i])));
      hand |= row.cards[i];
    }
    row.label = classify(hand);
    if (const int written = cell(label_column, 0, class_count - 1); written != index_of(row.label)) {
      if (!options_.relabel) {
        reader_.fail_here(fmt::format("the label is {} ({}), but {} is {} ({}); --relabel corrects such labels",
                                      written, class_names[written], to_string(row.cards), index_of(row.label),
                                      class_names[index_of(row.label)]));
      }
      ++summary_.relabelled;
    }
    return row;
  }

  LineReader reader_;
  UciOptions options_;
  UciSummary summary_;
  std::vector<std::string_view> fields_;
  std::array<int, column_count> field_of_column_{};
  std::ptrdiff_t width_ = column_count;
  bool has_header_ = false;
  std::int64_t skipped_ = 0;
  std::int64_t first_skipped_ = 0;
};

}  // namespace

UciSummary read_uci(const std::string& path, const UciOptions& options,
                    const std::function<void(const Example&)>& on_row) {
  return UciParser(path, options).read(on_row);
}

}  // namespace alphapo
