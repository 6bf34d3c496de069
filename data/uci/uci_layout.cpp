#include "alphapo/data/uci/uci_layout.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/evaluator.h"

namespace alphapo::inline data {
namespace {

constexpr std::array<int, suit_count> suit_of_number{2, 3, 1, 0};  // UCI counts hearts, spades, diamonds, clubs
constexpr int absent = -1;
/// With fewer of UCI's names, a header is taken for a generic one: C1 to C11 has five.
constexpr int names_of_a_uci_header = 6;
/// Columns that may stand before or after the cards in a header of unknown names, such as a row number.
constexpr int most_extra_columns = 8;

std::string column_name(int column) {
  return column == uci_label_column ? "CLASS" : fmt::format("{}{}", column % 2 == 0 ? 'S' : 'C', column / 2 + 1);
}

/// Whether `holds` is true of more than three quarters of the rows. A row that it cannot read counts against it.
/// The slack lets a damaged row get an error of its own, instead of changing how the file is read.
template <typename Sample, typename Predicate>
bool mostly(const Sample& sample, const Predicate& holds) {
  const auto agrees = [&](RowFields row) {
    try {
      return holds(row);
    } catch (const Error&) {
      return false;
    }
  };
  return 4 * std::ranges::count_if(sample, agrees) > 3 * std::ssize(sample);
}

}  // namespace

std::optional<int> uci_column_named(std::string_view name) {
  std::string letters;
  std::string digits;
  for (const char c : to_lower(name)) {
    if (c >= 'a' && c <= 'z') letters += c;
    if (c >= '0' && c <= '9') digits += c;
  }
  if (digits.empty() && (letters == "class" || letters == "ord" || letters == "label")) return uci_label_column;
  if (digits.size() != 1 || digits[0] < '1' || digits[0] > '5') return std::nullopt;
  const int suit_column = 2 * (digits[0] - '1');
  if (letters == "s" || letters.find("suit") != std::string::npos) return suit_column;
  if (letters == "c" || letters == "r" || letters.find("rank") != std::string::npos) return suit_column + 1;
  return std::nullopt;
}

std::optional<std::int64_t> parse_cell(std::string_view field) {
  if (const std::optional<std::int64_t> number = parse_integer(field)) return number;
  std::string with_point(field);
  std::ranges::replace(with_point, ',', '.');
  return parse_integer(with_point);
}

UciLayout::UciLayout(const TextRow& header, const std::vector<TextRow>& sample) {
  Sample rows;
  for (const TextRow& row : sample) rows.emplace_back(row.begin(), row.end());

  if (header.empty()) {
    std::iota(card_fields_.begin(), card_fields_.end(), 0);
    if (mostly(rows, [](RowFields row) { return row.size() == uci_card_columns; })) {
      width_ = uci_card_columns;
    } else {
      label_field_ = uci_label_column;
    }
  } else {
    width_ = static_cast<int>(header.size());
    const bool cards_named = place_named_columns(header);
    const bool label_named = has_labels();
    if (!cards_named) place_in_uci_order(rows);
    if (!label_named) find_unnamed_label(rows);
    note_choices(header, cards_named, label_named);
  }
  if (has_labels()) choose_first_class(rows);
}

/// Returns whether the header names all ten columns of the cards.
bool UciLayout::place_named_columns(const TextRow& header) {
  card_fields_.fill(absent);
  int named = 0;
  for (int field = 0; field < width_; ++field) {
    const std::optional<int> column = uci_column_named(header[field]);
    if (!column) continue;
    const bool taken = column == uci_label_column ? has_labels() : card_fields_[*column] != absent;
    if (taken) fail("the header has two columns for {}", column_name(*column));
    if (column == uci_label_column) {
      label_field_ = field;
    } else {
      card_fields_[*column] = field;
      ++named;
    }
  }
  if (named == uci_card_columns) return true;

  // UCI's order cannot stand in for a name that is missing from another order.
  bool in_order = width_ >= uci_card_columns;
  for (int column = 0; column < uci_card_columns && named >= names_of_a_uci_header; ++column)
    in_order = in_order && (card_fields_[column] == absent || card_fields_[column] == column);
  const auto missing = static_cast<int>(std::ranges::find(card_fields_, absent) - card_fields_.begin());
  if (!in_order) fail("the header has no column {}", column_name(missing));
  return false;
}

/// Takes the first ten neighbouring columns that read as cards.
void UciLayout::place_in_uci_order(const Sample& sample) {
  const auto reads = [&](RowFields row) { return cards(row).size() > 0; };
  for (int first = 0; first <= std::min(width_ - uci_card_columns, most_extra_columns); ++first) {
    std::iota(card_fields_.begin(), card_fields_.end(), first);
    if (mostly(sample, reads)) return;
  }
  std::iota(card_fields_.begin(), card_fields_.end(), 0);  // the first row then says what is wrong
}

void UciLayout::find_unnamed_label(const Sample& sample) {
  const int after_cards = std::ranges::max(card_fields_) + 1;
  const auto is_true = [&](RowFields row) { return label(row) == classify(CardSet(cards(row))); };
  // From the right, since row numbers, which could pass for the labels of a few rows, stand on the left.
  for (int field = std::min(width_, after_cards + most_extra_columns) - 1; field >= 0; --field) {
    if (is_card_field(field) || (field < after_cards && sample.size() < 3)) continue;
    label_field_ = field;
    for (const int first_class : {0, 1}) {
      first_class_ = first_class;
      if (mostly(sample, is_true)) return;
    }
  }
  // Wrong labels in UCI's own place are still labels, and must not pass unnoticed.
  first_class_ = 0;
  label_field_ = after_cards;
  const bool classes =
      after_cards < width_ && mostly(sample, [&](RowFields row) { return label(row) <= HandClass::royal_flush; });
  if (!classes) label_field_.reset();
}

void UciLayout::choose_first_class(const Sample& sample) {
  first_class_ = 1;
  const bool enough = sample.size() > 1;  // one label that is one too high is just wrong
  if (enough && mostly(sample, [&](RowFields row) { return label(row) == classify(CardSet(cards(row))); })) {
    notes_.emplace_back("the classes are counted from 1, as the exact evaluator confirms");
  } else {
    first_class_ = 0;
  }
}

void UciLayout::note_choices(const TextRow& header, bool cards_named, bool label_named) {
  const auto described = [&](int field) { return fmt::format("column {} ({})", field + 1, in_quotes(header[field])); };
  if (!cards_named) {
    notes_.push_back(fmt::format("the header's names are unknown, so the cards are read in UCI's order, from {}",
                                 described(card_fields_[0])));
  }
  if (has_labels() && !label_named) notes_.push_back(fmt::format("took {} for the class", described(*label_field_)));
  for (int field = 0; field < width_; ++field) {
    if (!is_card_field(field) && field != label_field_) notes_.push_back("ignored " + described(field));
  }
}

bool UciLayout::is_card_field(int field) const { return std::ranges::count(card_fields_, field) > 0; }

int UciLayout::cell(RowFields row, int field, int column, int low, int high) const {
  if (field >= std::ssize(row) || std::ssize(row) > width_) fail("expected {} fields, found {}", width_, row.size());
  const std::optional<std::int64_t> number = parse_cell(row[field]);
  if (!number || *number < low || *number > high) {
    fail("{} is {}, but must be a whole number from {} to {}", column_name(column),
         row[field].empty() ? "empty" : in_quotes(row[field]), low, high);
  }
  return static_cast<int>(*number);
}

FiveCards UciLayout::cards(RowFields row) const {
  const int last_needed = std::max(std::ranges::max(card_fields_), label_field_.value_or(0));
  if (last_needed >= std::ssize(row)) fail("expected {} fields, found {}", width_, row.size());
  FiveCards hand;
  CardSet seen;
  for (int i = 0; i < std::ssize(hand); ++i) {
    const int suit = cell(row, card_fields_[2 * i], 2 * i, 1, suit_count);
    const int rank = cell(row, card_fields_[2 * i + 1], 2 * i + 1, 1, rank_count);
    hand[i] = Card((rank + rank_count - 2) % rank_count, suit_of_number[suit - 1]);  // UCI's ace is 1
    if (seen.contains(hand[i])) fail("the card {} is repeated", to_string(hand[i]));
    seen |= hand[i];
  }
  return hand;
}

HandClass UciLayout::label(RowFields row) const {
  const int number = cell(row, label_field_.value(), uci_label_column, first_class_, first_class_ + class_count - 1);
  return static_cast<HandClass>(number - first_class_);
}

}  // namespace alphapo::inline data
