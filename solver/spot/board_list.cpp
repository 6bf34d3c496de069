#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/line_reader.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/solver/spot_boards.h"

namespace alphapo {
namespace {

constexpr int shortest_board = 3;
constexpr int longest_board = 5;
constexpr std::size_t most_boards = 100'000;
constexpr std::string_view board_separators = " \t,;:|\"";

std::optional<std::vector<Card>> cards_in(std::string_view word) {
  try {
    return parse_cards(word);
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Adds the boards of one line. A board is one word or a word for each card, and a number after it is its weight.
void add_boards(std::string_view line, std::vector<WeightedBoard>& boards) {
  std::vector<Card> cards;
  bool may_take_weight = false;
  const auto end_board = [&] {
    if (cards.empty()) return;
    if (cards.size() < shortest_board || cards.size() > longest_board || CardSet(cards).size() != std::ssize(cards))
      fail("{} is no board: that has three to five different cards", in_quotes(to_string(cards)));
    if (boards.size() == most_boards) fail("a list has at most {} boards", with_commas(most_boards));
    boards.push_back({CardList(std::exchange(cards, {}))});
    may_take_weight = true;
  };
  for (const std::string_view word : split_words(line, board_separators)) {
    if (const std::optional<double> weight = parse_number(word)) {
      end_board();
      if (!std::exchange(may_take_weight, false)) fail("the number {} follows no board, so it is no weight", word);
      boards.back().weight = *weight;
      continue;
    }
    const std::vector<Card> more = parse_cards(word);
    if (more.size() >= shortest_board) end_board();
    cards.insert(cards.end(), more.begin(), more.end());
    if (more.size() >= shortest_board) end_board();
  }
  end_board();
}

/// A title or a header. One word of it may look like a card, as "as" does.
bool is_heading(std::string_view line) {
  constexpr std::size_t two_cards = 4;  // in letters; the rest of the word may have a slip in it
  std::size_t cards = 0;
  for (const std::string_view word : split_words(line, board_separators))
    cards += cards_in(word).value_or(cards_in(word.substr(0, two_cards)).value_or(std::vector<Card>())).size();
  return cards < 2;
}

}  // namespace

std::vector<WeightedBoard> parse_boards(std::string_view text) {
  std::vector<WeightedBoard> boards;
  const std::string plain = plain_punctuation(text);
  for (const std::string_view piece : split_words(plain, ",;\n")) add_boards(piece, boards);
  return boards;
}

std::vector<WeightedBoard> read_boards(const std::string& path) {
  std::vector<WeightedBoard> boards;
  for (LineReader reader(path); reader.next();) {
    const std::string_view line = reader.line().substr(0, reader.line().find('#'));
    if (boards.empty() && is_heading(line)) continue;
    try {
      add_boards(line, boards);
    } catch (const Error& error) {
      reader.fail_here(error.what());
    }
  }
  if (boards.empty()) fail("{} has no boards; write one on each line, such as Ks8d5d", path);
  return boards;
}

}  // namespace alphapo
