#include "alphapo/data/quiz/quiz_columns.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/uci/delimited_line.h"
#include "alphapo/poker/all_in_move.h"

namespace alphapo::inline data {
namespace {

constexpr std::array<std::string_view, 9> question_keys{"game", "seats", "stack",   "stacks", "ante",
                                                        "hole", "board", "history", "answer"};
/// A line with fewer of those is taken for a title.
constexpr std::ptrdiff_t least_keys_of_header = 3;

bool is_question_key(std::string_view key) { return std::ranges::count(question_keys, key) > 0; }

/// CSV writes a quote inside a cell twice.
std::string with_single_quotes(std::string_view cell) {
  std::string text;
  for (std::size_t i = 0; i < cell.size(); ++i) {
    text += cell[i];
    if (cell.substr(i).starts_with("\"\"")) ++i;
  }
  return text;
}

/// A row that no bot could get right is a mistake in the file.
void require_possible_answer(const QuizAnswer& answer, const Betting& betting) {
  if (answer.forbids || answer.call) return;
  if (answer.fold && betting.is_legal(Action::fold)) return;
  if (answer.raise && betting.is_legal(Action::raise)) return;
  const Move most = betting.is_legal(Action::raise) ? Move(Action::raise, betting.legal().max_raise_to) : Action::call;
  if (answer.all_in && goes_all_in(betting, most)) return;
  fail("the answer is '{}', which is not a legal move after '{}'", to_string(answer), betting.history());
}

void require_decision(const QuizRow& row) {
  const Betting& betting = row.betting;
  if (betting.finished()) fail("the hand is over after '{}', so there is nothing to decide", betting.history());
  if (row.hole.empty()) fail("the hole cards are missing");
  DealtCards cards{.board = row.board};
  cards.holes[betting.to_act()] = CardList(row.hole.sorted());
  check_cards(cards, betting);
  require_possible_answer(row.answer, betting);
}

}  // namespace

std::optional<QuizColumns> QuizColumns::of_header(std::string_view line) {
  QuizColumns columns;
  std::vector<std::string_view> cells;
  columns.separator_ = separator_of(line);
  split_delimited_line(line, columns.separator_, cells);
  for (const std::string_view cell : cells) {
    columns.titles_.emplace_back(cell);
    columns.keys_.push_back(to_lower(cell));
  }
  if (std::ranges::count_if(columns.keys_, is_question_key) < least_keys_of_header) return std::nullopt;

  for (const std::string_view key : question_keys) {
    if (std::ranges::count(columns.keys_, key) > 1) fail("the header has the column '{}' twice", key);
    const bool is_optional = key == "stacks" || key == "ante";
    const bool is_replaced = (key == "seats" || key == "stack") && columns.has("stacks");
    if (!columns.has(key) && !is_optional && !is_replaced) fail("the header has no column '{}'", key);
  }
  return columns;
}

bool QuizColumns::is_header(Cells cells) const { return std::ranges::equal(cells, keys_, {}, to_lower); }

bool QuizColumns::is_remark(std::string_view line) const {
  if (!trim(line).starts_with('#')) return false;
  if (is_question_key(keys_[0])) return true;
  std::vector<std::string_view> cells;
  split_delimited_line(line, separator_, cells);
  return std::ssize(cells) < std::ranges::count_if(keys_, is_question_key);
}

bool QuizColumns::has_answer(Cells cells) const {
  try {
    parse_quiz_answer(cell(cells, "answer"));
    return true;
  } catch (const Error&) {
    return false;
  }
}

QuizRow QuizColumns::row_of(Cells cells, std::vector<std::string>& notes) const {
  const TableSetup table = table_of(cells);
  const auto rules = std::make_shared<const Rules>(table_rules(table, notes));
  QuizRow row{.table = table,
              .hole = parse_card_set(cell(cells, "hole")),
              .board = CardList(parse_cards(cell(cells, "board"))),
              .betting = Betting(rules, to_lower(cell(cells, "history"))),
              .answer = parse_quiz_answer(cell(cells, "answer")),
              .notes = notes_of(cells)};
  require_decision(row);
  return row;
}

bool QuizColumns::has(std::string_view key) const { return std::ranges::count(keys_, key) > 0; }

std::string_view QuizColumns::cell(Cells cells, std::string_view key) const {
  const auto place = static_cast<std::size_t>(std::ranges::find(keys_, key) - keys_.begin());
  return place < std::min(keys_.size(), cells.size()) ? cells[place] : std::string_view();
}

/// Where commas do not part the cells, 7,5 is a decimal. But 1,000 could be either, so it is refused.
double QuizColumns::amount_of(std::string_view key, std::string_view text) const {
  constexpr std::size_t digits_of_thousands = 3;
  std::string number(text);
  const std::size_t comma = number.find(',');
  if (comma != std::string::npos && separator_ != ',') {
    const bool may_mark_thousands = number.size() - comma - 1 == digits_of_thousands && number[0] != '0';
    if (!may_mark_thousands) number[comma] = '.';
  }
  const std::optional<double> amount = parse_number(number);
  if (!amount) fail("the {} {} is not a plain number of big blinds, such as 7.5 or 1000", key, in_quotes(text));
  return *amount;
}

TableSetup QuizColumns::table_of(Cells cells) const {
  TableSetup table{to_lower(cell(cells, "game"))};
  const std::string_view stack = cell(cells, "stack");
  const std::string_view stacks = cell(cells, "stacks");
  if (!stack.empty() && !stacks.empty()) fail("a row has a stack or stacks, but not both");
  if (!stack.empty()) table.stacks = {amount_of("stack", stack)};
  if (!stacks.empty()) {
    const bool has_spaces = stacks.find(' ') != std::string_view::npos;
    for (std::string_view word : split_words(stacks, has_spaces ? " " : ",")) {
      if (word.ends_with(',')) word.remove_suffix(1);
      table.stacks.push_back(amount_of("stack", word));
    }
    table.seats = static_cast<int>(table.stacks.size());
  }
  if (const std::string_view seats = cell(cells, "seats"); !seats.empty()) {
    const std::int64_t count = parse_integer(seats).value_or(0);
    if (count < 2 || count > max_table_seats)
      fail("a game has from 2 to {} seats, not {}", max_table_seats, in_quotes(seats));
    table.seats = static_cast<int>(count);
  }
  if (const std::string_view ante = cell(cells, "ante"); !ante.empty()) table.ante = amount_of("ante", ante);
  return table;
}

std::vector<QuizNote> QuizColumns::notes_of(Cells cells) const {
  std::vector<QuizNote> notes;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    const bool in_header = place < keys_.size();
    if (cells[place].empty() || (in_header && is_question_key(keys_[place]))) continue;
    const bool has_own_title = in_header && !keys_[place].empty() && std::ranges::count(keys_, keys_[place]) == 1;
    notes.push_back(
        {has_own_title ? titles_[place] : fmt::format("column {}", place + 1), with_single_quotes(cells[place])});
  }
  return notes;
}

}  // namespace alphapo::inline data
