#include "alphapo/data/internal/acpc_cards.h"

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo {

std::string format_acpc_cards(const Deal& deal, const Betting& betting, int viewer) {
  std::string text;
  for (int seat = 0; seat < seat_count; ++seat) {
    if (seat > 0) text += '|';
    if (viewer < 0 || viewer == seat || betting.showdown()) text += to_string(deal.holes[seat].cards());
  }
  std::span<const Card> board = deal.board.cards();
  for (int street = 0; street <= betting.street(); ++street) {
    const auto count = std::min<std::size_t>(betting.rules().streets[street].board_cards, board.size());
    text += (street > 0 ? "/" : "") + to_string(board.first(count));
    board = board.subspan(count);
  }
  return text;
}

Deal parse_acpc_cards(std::string_view text, const Betting& betting) {
  const Rules& rules = betting.rules();
  const std::size_t slash = std::min(text.find('/'), text.size());
  const std::vector<std::string_view> holes = split(text.substr(0, slash), "|");
  if (holes.size() != seat_count)
    fail("the cards {} are for {} seats, and only 2 are supported", in_quotes(text), holes.size());
  std::vector<Card> last_hole = parse_cards(holes[1]), board = parse_cards(text.substr(slash));
  if (const int early = rules.board_size(0);
      early > 0 && std::ssize(last_hole) >= early) {  // no slash comes before these
    board.insert(board.begin(), last_hole.end() - early, last_hole.end());
    last_hole.resize(last_hole.size() - early);
  }
  const Deal deal{{CardList(parse_cards(holes[0])), CardList(last_hole)}, CardList(board)};
  check_deal(deal, betting);
  return deal;
}

std::int64_t parse_hand_number(std::string_view text) {
  const std::optional<std::int64_t> number = parse_integer(text);
  if (!number || *number < 0 || *number > INT64_MAX / 4) fail("{} is not a hand number", in_quotes(text));
  return *number;
}

}  // namespace alphapo
