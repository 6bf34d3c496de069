#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/acpc.h"
#include "alphapo/data/internal/acpc_cards.h"

namespace alphapo {

std::string format_match_state(const MatchState& state) {
  return fmt::format("MATCHSTATE:{}:{}:{}:{}", state.seat, state.number, state.betting.history(),
                     format_acpc_cards(state.deal, state.betting, state.seat));
}

MatchState parse_match_state(std::string_view line, const Rules& rules) {
  const std::vector<std::string_view> fields = split(trim(line), ":");
  if (fields.size() != 5 || fields[0] != "MATCHSTATE") fail("{} is not a MATCHSTATE message", in_quotes(line));
  if (fields[1] != "0" && fields[1] != "1")
    fail("the seat is {}, and only seats 0 and 1 are supported", in_quotes(fields[1]));
  MatchState state{fields[1][0] - '0', parse_hand_number(fields[2]), Betting(rules, fields[3])};
  state.deal = parse_acpc_cards(fields[4], state.betting);
  for (int seat = 0; seat < seat_count; ++seat) {
    if (state.deal.holes[seat].size() == 0 && (seat == state.seat || state.betting.showdown())) {
      fail("{} lacks the cards of seat {}", in_quotes(line), seat);
    }
  }
  return state;
}

}  // namespace alphapo
