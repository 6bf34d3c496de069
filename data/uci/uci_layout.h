#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/data/dataset.h"

/// Which field of a table's row holds what, as its header and its first rows tell.
namespace alphapo::inline data {

/// UCI's columns are a suit and a rank five times, then the class.
inline constexpr int uci_card_columns = 10;
inline constexpr int uci_label_column = 10;
inline constexpr int uci_columns = 11;

/// The column of UCI's that a header's name stands for, such as S1, r_3, "Rank of card 2" or CLASS.
std::optional<int> uci_column_named(std::string_view name);

/// A whole number, also when a spreadsheet wrote it as 1.0 or 1,0.
std::optional<std::int64_t> parse_cell(std::string_view field);

using TextRow = std::vector<std::string>;
using RowFields = std::span<const std::string_view>;

class UciLayout {
 public:
  /// `header` may be empty. What it leaves open is settled by trying readings of `sample` against the exact evaluator.
  /// Throws if the header contradicts itself.
  UciLayout(const TextRow& header, const std::vector<TextRow>& sample);

  bool has_labels() const { return label_field_.has_value(); }
  /// Every choice that the header did not dictate, and every column that is passed over.
  const std::vector<std::string>& notes() const { return notes_; }

  /// These throw, naming the column, if the row does not fit.
  FiveCards cards(RowFields row) const;
  HandClass label(RowFields row) const;

 private:
  using Sample = std::vector<std::vector<std::string_view>>;

  bool place_named_columns(const TextRow& header);
  void place_in_uci_order(const Sample& sample);
  void find_unnamed_label(const Sample& sample);
  void choose_first_class(const Sample& sample);
  void note_choices(const TextRow& header, bool cards_named, bool label_named);

  bool is_card_field(int field) const;
  int cell(RowFields row, int field, int column, int low, int high) const;

  int width_ = uci_columns;
  std::array<int, uci_card_columns> card_fields_{};
  std::optional<int> label_field_;
  int first_class_ = 0;  ///< the number that stands for high card
  std::vector<std::string> notes_;
};

}  // namespace alphapo::inline data
