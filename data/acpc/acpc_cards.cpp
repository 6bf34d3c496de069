#include "alphapo/data/acpc/acpc_cards.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::inline data {

std::string format_acpc_cards(const DealtCards& cards, const Betting& betting, int viewer) {
  std::string text;
  for (int seat = 0; seat < betting.seats(); ++seat) {
    if (seat > 0) text += '|';
    if (viewer < 0 || may_see(viewer, seat, betting)) text += to_string(cards.holes[seat].cards());
  }
  std::span<const Card> board = cards.board.cards();
  for (int street = 0; street <= betting.street(); ++street) {
    const auto count = std::min<std::size_t>(betting.rules().streets[street].board_cards, board.size());
    text += (street > 0 ? "/" : "") + to_string(board.first(count));
    board = board.subspan(count);
  }
  return text;
}

DealtCards parse_acpc_cards(std::string_view text, const Betting& betting) {
  const Rules& rules = betting.rules();
  const std::size_t slash = std::min(text.find('/'), text.size());
  const std::vector<std::string_view> holes = split(text.substr(0, slash), "|");
  if (std::ssize(holes) != rules.seats())
    fail("the cards {} are for {} seats, and {} has {}", in_quotes(text), holes.size(), rules.name, rules.seats());

  // Board cards of the first round follow the last hand with no slash between.
  std::vector<Card> last_hole = parse_cards(holes.back());
  std::vector<Card> board = parse_cards(text.substr(slash));
  const int early = rules.board_size(0);
  if (std::ssize(last_hole) >= early) {
    board.insert(board.begin(), last_hole.end() - early, last_hole.end());
    last_hole.resize(last_hole.size() - early);
  }

  DealtCards cards{.board = CardList(board)};
  for (int seat = 0; seat + 1 < rules.seats(); ++seat) cards.holes[seat] = CardList(parse_cards(holes[seat]));
  cards.holes[rules.seats() - 1] = CardList(last_hole);
  check_cards(cards, betting);
  return cards;
}

std::int64_t parse_hand_number(std::string_view text) {
  const std::optional<std::int64_t> number = parse_integer(text);
  if (!number || *number < 0 || *number > INT64_MAX / 4) fail("{} is not a hand number", in_quotes(text));
  return *number;
}

}  // namespace alphapo::inline data
