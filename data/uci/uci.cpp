#include "alphapo/data/uci.h"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/line_reader.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/uci/delimited_line.h"
#include "alphapo/data/uci/uci_layout.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo {
namespace {

constexpr int max_title_lines = 100;
constexpr std::size_t max_notes = 100;
constexpr std::size_t sample_rows = 100;  // held back until the layout is known
constexpr std::string_view row_rule = "a row is a suit and a rank five times, then the class";

bool is_number(std::string_view field) { return parse_cell(field).has_value(); }

/// pandas names the columns of a table without a header 0, 1, 2 and so on, and leaves that of its index empty.
bool counts_from_zero(RowFields fields) {
  if (fields[0].empty()) fields = fields.subspan(1);
  for (int i = 0; i < std::ssize(fields); ++i) {
    if (fields[i] != std::to_string(i)) return false;
  }
  return fields.size() >= uci_card_columns;
}

/// Sorts a file's lines into titles, comments, headers and rows. `UciLayout` reads the rows.
class UciParser {
 public:
  UciParser(const std::string& path, const UciOptions& options, const std::function<void(const Example&)>& on_row)
      : reader_(path), options_(options), on_row_(on_row) {}

  UciSummary read() {
    while (reader_.next()) {
      split_delimited_line(reader_.line(), fields_);
      if (fields_.empty() || take_arff_line() || take_header() || skip_title_or_comment()) continue;
      take_row();
    }
    settle_layout();
    if (summary_.rows == 0) fail("{}: no rows found; {}", reader_.path(), row_rule);
    if (skipped_ > 0)
      note(fmt::format("skipped {} title or comment line(s), the first on line {}", skipped_, first_skipped_));
    if (summary_.relabelled > 0) note(fmt::format("relabelled {} row(s)", with_commas(summary_.relabelled)));
    return summary_;
  }

 private:
  void note(std::string_view text) {
    std::string full = fmt::format("{}: {}", reader_.path(), text);
    if (summary_.notes.size() < max_notes && std::ranges::count(summary_.notes, full) == 0)
      summary_.notes.push_back(std::move(full));
  }

  /// Weka's ARFF names one column on each line that starts with @attribute.
  bool take_arff_line() {
    if (summary_.rows > 0 || !fields_[0].starts_with('@')) return false;
    const std::string line = to_lower(trim(reader_.line()));
    if (!line.starts_with("@attribute")) return line.starts_with("@relation") || line.starts_with("@data");
    const std::string_view rest = trim(trim(reader_.line()).substr(std::string_view("@attribute").size()));
    const bool quoted = rest.starts_with('\'') || rest.starts_with('"');
    header_.emplace_back(quoted ? split(rest, "'\"")[1] : split(rest, " \t{")[0]);
    header_line_ = reader_.number();
    return true;
  }

  bool is_header() const {
    const bool first = summary_.rows == 0 && header_.empty();
    if (first && counts_from_zero(fields_)) return true;
    if (is_number(fields_.back())) return false;
    constexpr int enough_known_names = 4;
    const auto is_known = [](std::string_view field) { return uci_column_named(field).has_value(); };
    if (std::ranges::count_if(fields_, is_known) >= enough_known_names) return true;
    if (!header_.empty() && std::ranges::equal(fields_, header_)) return true;  // files that were joined
    // A title of ten words is no header, so unknown names need a real separator.
    return summary_.rows == 0 && separators() >= uci_card_columns - 1 && fields_.size() >= uci_card_columns &&
           std::ranges::none_of(fields_, is_number);
  }

  bool take_header() {
    if (!is_header()) return false;
    settle_layout();
    layout_.reset();
    const bool behind_hash = fields_.front() == "#" && separators() == 0;
    header_.assign(fields_.begin() + (behind_hash ? 1 : 0), fields_.end());
    header_line_ = reader_.number();
    return true;
  }

  std::ptrdiff_t separators() const {
    return std::ranges::count_if(reader_.line(), [](char c) { return c == ',' || c == ';' || c == '\t' || c == '|'; });
  }

  /// Anything that might be a damaged row is not a title, so that it gets an error rather than a note.
  bool is_title() const {
    constexpr int half_a_row = 5;
    const auto numbers = std::ranges::count_if(fields_, is_number);
    if (numbers == std::ssize(fields_)) return numbers <= 2 && parse_cell(fields_[0]) > suit_count;  // a count of rows
    return numbers < half_a_row && (separators() < half_a_row || fields_.size() < uci_card_columns);
  }

  bool is_comment() const {
    const std::string_view line = trim(reader_.line());
    if (line.starts_with('%')) return true;  // ARFF's
    return line.starts_with("# ") || line == "#" || (line.starts_with('#') && fields_.size() < 5);
  }

  bool skip_title_or_comment() {
    const bool comment = is_comment();
    if (!comment && (summary_.rows > 0 || !header_.empty() || !is_title())) return false;
    if (skipped_++ == 0) first_skipped_ = reader_.number();
    if (!comment && ++titles_ > max_title_lines)
      reader_.fail_here(fmt::format("no row in the first {} lines; {}", max_title_lines, row_rule));
    return true;
  }

  void take_row() {
    if (++summary_.rows > options_.max_rows)
      reader_.fail_here(fmt::format("more rows than the limit of {}", with_commas(options_.max_rows)));
    if (layout_) return on_row_(parse_row(fields_, reader_.number()));
    sample_.emplace_back(fields_.begin(), fields_.end());
    sample_lines_.push_back(reader_.number());
    if (sample_.size() == sample_rows) settle_layout();
  }

  /// Works out the layout from the rows held back, and passes them on.
  void settle_layout() {
    if (sample_.empty()) return;
    try {
      layout_.emplace(header_, sample_);
    } catch (const Error& error) {
      fail("{}:{}: {}", reader_.path(), header_line_, error.what());
    }
    if (!layout_->has_labels() && !options_.labels_optional) {
      fail(
          "{}:{}: the rows have ten columns of cards, but no class. To name hands that have no labels, use 'alphapo "
          "predict --data FILE'",
          reader_.path(), sample_lines_[0]);
    }
    for (const std::string& text : layout_->notes()) note(text);
    for (std::size_t i = 0; i < sample_.size(); ++i)
      on_row_(parse_row(std::vector<std::string_view>(sample_[i].begin(), sample_[i].end()), sample_lines_[i]));
    sample_.clear();
    sample_lines_.clear();
  }

  Example parse_row(RowFields fields, std::int64_t line) {
    try {
      const FiveCards cards = layout_->cards(fields);
      const Example row{cards, classify(CardSet(cards))};
      if (layout_->has_labels()) check_label(row, layout_->label(fields));
      return row;
    } catch (const Error& error) {
      fail("{}:{}: {}", reader_.path(), line, error.what());
    }
  }

  void check_label(const Example& row, HandClass written) {
    if (written == row.label) return;
    if (!options_.relabel) {
      fail("the label is {} ({}), but {} is {} ({}); --relabel corrects such labels", index_of(written),
           class_names[index_of(written)], to_string(row.cards), index_of(row.label), class_names[index_of(row.label)]);
    }
    ++summary_.relabelled;
  }

  LineReader reader_;
  UciOptions options_;
  const std::function<void(const Example&)>& on_row_;
  UciSummary summary_;
  std::vector<std::string_view> fields_;  // of the current line

  TextRow header_;
  std::int64_t header_line_ = 0;
  std::vector<TextRow> sample_;
  std::vector<std::int64_t> sample_lines_;
  std::optional<UciLayout> layout_;

  std::int64_t titles_ = 0;
  std::int64_t skipped_ = 0;
  std::int64_t first_skipped_ = 0;
};

}  // namespace

UciSummary read_uci(const std::string& path, const UciOptions& options,
                    const std::function<void(const Example&)>& on_row) {
  return UciParser(path, options, on_row).read();
}

}  // namespace alphapo
