#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/acpc.h"
#include "alphapo/data/acpc/acpc_cards.h"

namespace alphapo {

std::string format_dealer_message(const DealerMessage& message) {
  return fmt::format("MATCHSTATE:{}:{}:{}:{}", message.seat, message.number, message.betting.history(),
                     format_acpc_cards(message.cards, message.betting, message.seat));
}

DealerMessage parse_dealer_message(std::string_view line, const Rules& rules) {
  const std::vector<std::string_view> fields = split(trim(line), ":");
  if (fields.size() != 5 || fields[0] != "MATCHSTATE") fail("{} is not a MATCHSTATE message", in_quotes(line));
  const std::int64_t own_seat = parse_integer(fields[1]).value_or(-1);
  if (own_seat < 0 || own_seat >= rules.seats())
    fail("the seat is {}, and {} has seats 0 to {}", in_quotes(fields[1]), rules.name, rules.seats() - 1);
  DealerMessage message{static_cast<int>(own_seat), parse_hand_number(fields[2]), Betting(rules, fields[3])};
  message.cards = parse_acpc_cards(fields[4], message.betting);
  for (int seat = 0; seat < rules.seats(); ++seat) {
    if (message.cards.holes[seat].size() == 0 && may_see(message.seat, seat, message.betting))
      fail("{} lacks the cards of seat {}", in_quotes(line), seat);
  }
  return message;
}

std::string format_acpc_move(Move move, const Betting& betting) {
  std::string text(1, action_name(move.action)[0]);
  if (move.action == Action::raise && betting.rules().structure != Structure::limit)
    text += std::to_string(move.to != 0 ? move.to : betting.legal().min_raise_to);
  return text;
}

std::string format_match_state(const MatchState& state) {
  return format_dealer_message({state.seat, state.number, state.betting, to_dealt_cards(state.deal)});
}

MatchState parse_match_state(std::string_view line, const Rules& rules) {
  if (rules.seats() != seat_count) fail("a MatchState has two seats; use parse_dealer_message");
  const DealerMessage message = parse_dealer_message(line, rules);
  return {message.seat, message.number, message.betting, to_deal(message.cards)};
}

}  // namespace alphapo
