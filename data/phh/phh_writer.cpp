#include <algorithm>
#include <sstream>

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/string_escapes.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/history/history_formats.h"

namespace alphapo::inline data {
namespace {

bool is_the_papers_game(const Rules& rules) {
  static const Rules paper = preset_rules("continue-fold");
  return rules.streets == paper.streets && rules.ante == paper.ante && rules.blinds == paper.blinds;
}

/// Why PHH's hold'em variants cannot express the game; empty if they can.
std::string_view obstacle(const Rules& rules) {
  if (is_the_papers_game(rules)) return {};
  if (!rules.is_holdem()) return "its cards are not those of hold'em";
  if (rules.ante > 0 && !rules.antes.empty()) return "it has two kinds of ante";
  for (int i = 0; i < max_streets; ++i) {
    const Street& street = rules.streets[i];
    // Limit has a small bet for the first two streets and a big one after. No-limit has one least bet.
    const Street& same_bet = rules.streets[rules.structure == Structure::limit ? i / 2 * 2 : 0];
    if (street.price > 0 || street.bet_size != same_bet.bet_size) return "its bets are not those of hold'em";
    if (street.first_seat != (i == 0 ? phh_first_seat(rules.blinds) : 0))
      return "in PHH the blinds decide who acts first, and these would give another player";
  }
  return {};
}

std::string toml_string(std::string_view text) {
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
  return with_string_escapes(quoted.str());
}

/// Turns a hand into PHH's list of actions.
class ActionWriter {
 public:
  explicit ActionWriter(const PlayedHand& hand) : hand_(hand), rules_(hand.betting.rules()) {}

  std::vector<std::string> write() && {
    for (int seat = 0; seat < rules_.seats(); ++seat)
      actions_.push_back(fmt::format("d dh p{} {}", seat + 1, hole(seat)));
    for_each_move(hand_.betting, [&](const Betting& state, Move move) {
      deal_up_to(state.street());
      add_move(state, move);
    });
    if (hand_.betting.showdown()) show_down();
    deal_up_to(hand_.betting.street());  // players who are all-in show their cards before the rest of the board
    return std::move(actions_);
  }

 private:
  std::string hole(int seat) const {
    const CardList& cards = hand_.cards.holes[seat];
    return cards.size() == 0 ? "????" : to_string(cards.cards());
  }

  void deal_up_to(int street) {
    for (; street_ < street; ++street_) {
      const int dealt = rules_.board_size(street_);
      const int due = rules_.streets[street_ + 1].board_cards;
      actions_.push_back("d db " + to_string(hand_.cards.board.cards().subspan(dealt, due)));
      first_to_show_ = 0;
    }
  }

  void add_move(const Betting& state, Move move) {
    const int seat = state.to_act();
    // In the paper's game, being the first to pay a street's price is a bet, as PHH sees it.
    const bool pays_first = rules_.is_continue_or_fold() && state.to_call() > 0 && state.staked(0) == state.staked(1);
    if (move.action == Action::fold) {
      actions_.push_back(fmt::format("p{} f", seat + 1));
    } else if (move.action == Action::raise || pays_first) {
      const int street_total = state.after(move).staked(seat) - state.street_base();
      actions_.push_back(fmt::format("p{} cbr {}", seat + 1, street_total));
      first_to_show_ = seat;
    } else {
      actions_.push_back(fmt::format("p{} cc", seat + 1));
    }
  }

  void show_down() {
    for (int turn = 0; turn < rules_.seats(); ++turn) {
      const int seat = (first_to_show_ + turn) % rules_.seats();
      if (hand_.betting.is_in(seat)) actions_.push_back(fmt::format("p{} sm {}", seat + 1, hole(seat)));
    }
  }

  const PlayedHand& hand_;
  const Rules& rules_;
  std::vector<std::string> actions_;
  int street_ = 0;
  int first_to_show_ = 0;  // the street's last player to bet or raise, if any
};

template <typename List>
std::string list_line(std::string_view key, const List& values) {
  return fmt::format("{} = [{}]\n", key, fmt::join(values, ", "));
}

/// Heads-up, PHH lists the button's forced bets first, although the button is its second player.
std::string forced_bets_line(std::string_view key, std::vector<int> by_seat) {
  if (by_seat.size() == seat_count) std::ranges::reverse(by_seat);
  return list_line(key, by_seat);
}

std::string stakes_lines(const Rules& rules) {
  const bool limit = rules.structure == Structure::limit;
  const auto bet = [&](int street) { return rules.streets[street].bet_size + rules.streets[street].price; };
  std::string text = limit ? "variant = 'FT'\n" : "variant = 'NT'\n";
  if (rules.ante > 0 && !rules.stacks.empty()) text += "ante_trimming_status = true\n";
  text += forced_bets_line("antes", rules.antes.empty() ? std::vector(rules.seats(), rules.ante) : rules.antes);
  text += forced_bets_line("blinds_or_straddles", rules.blinds);
  text += limit ? fmt::format("small_bet = {}\nbig_bet = {}\n", bet(0), bet(2)) : fmt::format("min_bet = {}\n", bet(0));
  return text;
}

}  // namespace

int phh_first_seat(const std::vector<int>& blinds) {
  const int last_largest = static_cast<int>(blinds.rend() - std::max_element(blinds.rbegin(), blinds.rend())) - 1;
  return (last_largest + 1) % static_cast<int>(blinds.size());
}

void require_phh_variant(const Rules& rules) {
  if (const std::string_view reason = obstacle(rules); !reason.empty())
    fail("PHH has no variant for the game {}: {}; write an ACPC .log instead", rules.name, reason);
}

}  // namespace alphapo::inline data

namespace alphapo {

std::string format_phh(const PlayedHand& hand, std::span<const std::string> names) {
  const Rules& rules = hand.betting.rules();
  require_phh_variant(rules);
  require_names(hand, names);
  const int never_all_in = 2 * rules.largest_loss();
  const std::vector<int> stacks = rules.stacks.empty() ? std::vector(rules.seats(), never_all_in) : rules.stacks;
  std::vector<std::string> players;
  std::vector<double> finishing_stacks;
  for (int seat = 0; seat < rules.seats(); ++seat) {
    players.push_back(toml_string(names[seat]));
    finishing_stacks.push_back(stacks[seat] + hand.payoffs[seat]);
  }

  std::string text = stakes_lines(rules);
  text += list_line("starting_stacks", stacks);
  text += fmt::format("actions = ['{}']\n", join(ActionWriter(hand).write(), "', '"));
  text += fmt::format("hand = {}\n", hand.number);
  text += list_line("players", players);
  // PHH has no code for these two games, but each of their hands is legal in the variant that we state.
  if (is_the_papers_game(rules)) text += "_game = 'continue-fold'\n";
  if (rules.structure == Structure::pot_limit) text += "_game = 'pot-limit'\n";
  if (rules.house == HouseRules::acpc()) text += "_house = 'acpc'\n";
  text += list_line("finishing_stacks", finishing_stacks);
  return text;
}

std::string format_phh(const HandRecord& hand, const SeatNames& names) {
  return format_phh(to_played_hand(hand), names);
}

}  // namespace alphapo
