#include <sstream>

#include <toml++/toml.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/internal/history_formats.h"

namespace alphapo {
namespace {

bool is_continue_fold(const Rules& rules) {
  static const Rules paper = preset_rules("continue-fold");
  return rules.streets == paper.streets && rules.ante == paper.ante && rules.blinds == paper.blinds;
}

std::string toml_string(std::string_view text) {
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
  return quoted.str();
}

std::vector<std::string> actions_of(const HandRecord& hand) {
  const Rules& rules = hand.betting.rules();
  const auto hole = [&](int seat) {
    return hand.deal.holes[seat].size() == 0 ? "????" : to_string(hand.deal.holes[seat].cards());
  };
  std::vector<std::string> actions{"d dh p1 " + hole(0), "d dh p2 " + hole(1)};
  int street = 0, street_base = rules.ante, first_to_show = 0;
  for_each_action(hand.betting, [&](const Betting& state, Action action) {
    if (state.street() != street) {
      actions.push_back("d db " + to_string(hand.deal.board.cards().subspan(rules.board_size(street),
                                                                            rules.streets[street + 1].board_cards)));
      street = state.street();
      street_base = state.committed(0);
      first_to_show = 0;
    }
    // Being the first to pay a street's price is a bet, as PHH sees it.
    const int seat = state.to_act(), total = state.after(action).committed(seat);
    const bool bets = total > state.committed(1 - seat) && action != Action::fold;
    actions.push_back(fmt::format("p{} {}", seat + 1,
                                  action == Action::fold ? "f"
                                  : bets                 ? fmt::format("cbr {}", total - street_base)
                                                         : "cc"));
    if (bets) first_to_show = seat;
  });
  if (hand.betting.showdown()) {
    for (const int seat : {first_to_show, 1 - first_to_show})
      actions.push_back(fmt::format("p{} sm {}", seat + 1, hole(seat)));
  }
  return actions;
}

}  // namespace

void require_phh_variant(const Rules& rules) {
  bool fits = rules.is_holdem() && rules.blinds[0] >= rules.blinds[1];
  for (int i = 0; fits && i < max_streets; ++i) {
    const Street& street = rules.streets[i];
    fits = street.price == 0 && street.first_seat == (i == 0 ? 1 : 0) &&
           street.bet_size == rules.streets[i / 2 * 2].bet_size;
  }
  if (!fits && !is_continue_fold(rules))
    fail("PHH has no variant for the game {}; write an ACPC .log instead", rules.name);
}

std::string format_phh(const HandRecord& hand, const SeatNames& names) {
  const Rules& rules = hand.betting.rules();
  require_phh_variant(rules);
  const auto bet = [&](int street) { return rules.streets[street].bet_size + rules.streets[street].price; };
  const int stack = 2 * rules.largest_loss();  // nobody is ever all in
  // Heads-up, PHH lists the small blind first, although its first player posts the big one.
  return fmt::format(
      "variant = 'FT'\nantes = [{0}, {0}]\nblinds_or_straddles = [{1}, {2}]\nsmall_bet = {3}\nbig_bet = {4}\n"
      "starting_stacks = [{5}, {5}]\nactions = ['{6}']\nhand = {7}\nplayers = [{8}, {9}]\n{10}finishing_stacks = "
      "[{11}, {12}]\n",
      rules.ante, rules.blinds[1], rules.blinds[0], bet(0), bet(2), stack, join(actions_of(hand), "', '"), hand.number,
      toml_string(names[0]), toml_string(names[1]), is_continue_fold(rules) ? "_game = 'continue-fold'\n" : "",
      stack + hand.payoffs[0], stack + hand.payoffs[1]);
}

}  // namespace alphapo
