#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/cards/range_pieces.h"
#include "alphapo/poker/range.h"

namespace alphapo {
namespace {

constexpr std::size_t max_range_bytes = 1 << 16;
constexpr std::size_t max_notes = 5;
constexpr std::string_view separators = " \t\r\n,;";
constexpr std::size_t npos = std::string_view::npos;

/// A weight from 0 to 1, or with a percent sign or `always_percent` from 0 to 100.
double weight_of(std::string_view text, bool always_percent) {
  const bool sign = text.ends_with('%');
  const std::optional<double> number = parse_number(text.substr(0, text.size() - (sign ? 1 : 0)));
  const double weight = number.value_or(-1) / (sign || always_percent ? 100 : 1);
  if (weight < 0 || weight > 1)
    fail("a weight is a number from 0 to 1 as in QQ:0.25, or a percentage as in QQ@25 or [25]QQ[/25]");
  return weight;
}

/// Where the piece that starts at `begin` ends. A tag in square brackets is a piece of its own. Spaces around a dash or
/// before a weight, a plus or a percent sign stay inside the piece.
std::size_t end_of_piece(std::string_view text, std::size_t begin) {
  if (text[begin] == '[') return std::min(text.find(']', begin), text.size() - 1) + 1;
  for (std::size_t end = begin;;) {
    end = std::min(text.find_first_of(" \t\r\n,;[", end), text.size());
    const std::size_t next = text.find_first_not_of(' ', end);
    if (next == end || next == npos) return end;
    const bool open_before = std::string_view("-:@").find(text[end - 1]) != npos;
    const bool open_after = std::string_view("-:@+%").find(text[next]) != npos;
    if (!open_before && !open_after) return end;
    end = next;
  }
}

std::string pointing_at(std::string_view text, std::size_t begin, std::size_t end) {
  constexpr std::size_t context = 30;
  const auto columns = [](std::string_view part) {
    return std::ranges::count_if(part, [](char c) { return !continues_letter(c); });
  };
  const std::size_t first = begin > context ? begin - context : 0, length = std::min(end - begin, context);
  std::string shown(text.substr(first, begin - first + length + context));
  std::ranges::replace_if(
      shown, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  return fmt::format("\n  {}\n  {}{}", shown, std::string(columns(text.substr(first, begin - first)), ' '),
                     std::string(columns(text.substr(begin, length)), '^'));
}

class RangeParser {
 public:
  RangeParser(std::string text, std::vector<std::string>& notes) : text_(std::move(text)), notes_(notes) {}

  Range parse() {
    std::size_t begin = text_.find_first_not_of(separators);
    if (begin == npos) fail("the range is empty: {}", piece_examples);
    while (begin != npos) {
      const std::size_t end = end_of_piece(text_, begin);
      const std::string written = text_.substr(begin, end - begin);
      std::string piece = to_lower(written);
      std::erase(piece, ' ');
      try {
        if (piece.starts_with('[')) {
          take_tag(piece);
        } else {
          if (piece.ends_with(":0")) refuse_decimal_comma(end);
          take_hands(piece, written);
        }
      } catch (const Error& error) {
        fail("cannot read {} in the range: {}{}", in_quotes(written), error.what(), pointing_at(text_, begin, end));
      }
      begin = text_.find_first_not_of(separators, end);
    }
    if (group_weight_)
      fail("the range opens a group with [{0:g}], but has no [/{0:g}] to close it", 100 * *group_weight_);
    return range_;
  }

 private:
  /// [50] gives the pieces up to [/50] half their weight.
  void take_tag(std::string_view tag) {
    if (!tag.ends_with(']')) fail("a group is written as in [50]AQs,AJs[/50]");
    const bool closes = tag.starts_with("[/");
    tag.remove_prefix(closes ? 2 : 1);
    tag.remove_suffix(1);
    if (!closes && group_weight_) fail("a group cannot begin inside another");
    if (closes && !group_weight_) fail("no group is open here");
    if (closes && !tag.empty() && weight_of(tag, true) != group_weight_) fail("the open group has another weight");
    group_weight_ = closes ? std::nullopt : std::optional(weight_of(tag, true));
  }

  /// In QQ:0,25 the digits could be a fraction or the hand 52, unless the range has a decimal point elsewhere.
  void refuse_decimal_comma(std::size_t end) const {
    if (end + 1 >= text_.size() || text_[end] != ',' || separators.find(text_[end + 1]) != npos) return;
    const std::string next = text_.substr(end + 1, end_of_piece(text_, end + 1) - end - 1);
    if (next.find_first_not_of("0123456789") == npos && text_.find('.') == npos)
      fail("a weight takes a decimal point, as in QQ:0.25; after a weight of 0, put a space behind the comma");
  }

  void take_hands(std::string_view piece, const std::string& written) {
    const std::size_t mark = piece.find_first_of(":@");
    const std::string_view hands = piece.substr(0, mark);
    const Holes holes = holes_of(hands);
    const double own_weight = mark == npos ? 1 : weight_of(piece.substr(mark + 1), piece[mark] == '@');
    const double weight = own_weight * group_weight_.value_or(1);
    if (const std::optional<std::string> text = note_on_connectors(hands)) note(*text);

    int changed = 0;
    for (int hole = 0; hole < hole_count; ++hole) {
      if (!holes[hole]) continue;
      if (named_[hole] && range_.weights[hole] != weight) ++changed;
      range_.weights[hole] = weight;
    }
    named_ |= holes;
    if (changed > 0) {
      note(fmt::format("{} overlaps an earlier piece of another weight in {} hand(s); the later weight, {:g}, counts",
                       in_quotes(written), changed, weight));
    }
  }

  void note(const std::string& text) {
    if (++note_count_ <= max_notes) notes_.push_back(text);
    if (note_count_ == max_notes + 1) notes_.emplace_back("the range has more pieces of these kinds");
  }

  std::string text_;
  std::vector<std::string>& notes_;
  std::size_t note_count_ = 0;
  Range range_;
  Holes named_;
  std::optional<double> group_weight_;
};

}  // namespace

Range parse_range(std::string_view text, std::vector<std::string>& notes) {
  if (text.size() > max_range_bytes)
    fail("the range is longer than the limit of {} bytes", with_commas(max_range_bytes));
  if (const std::optional<int> hole = try_two_cards(text)) return Range::only(all_holes[*hole].cards());
  return RangeParser(plain_punctuation(text), notes).parse();
}

Range parse_range(std::string_view text) {
  std::vector<std::string> ignored;
  return parse_range(text, ignored);
}

}  // namespace alphapo
