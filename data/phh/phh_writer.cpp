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

/// Whether anyone else has the chips to put in more than the seat to act would by calling.
bool could_be_called(const Betting& state) {
  const int price = state.staked(state.to_act()) + state.to_call();
  for (int seat = 0; seat < state.seats(); ++seat) {
    if (seat != state.to_act() && state.is_in(seat) && state.staked(seat) + state.stack(seat) > price) return true;
  }
  return false;
}

/// Turns a hand into PHH's list of actions.
class ActionWriter {
 public:
  explicit ActionWriter(const PlayedHand& hand) : hand_(hand), rules_(hand.betting.rules()) {}

  std::vector<std::string> write(std::span<const CardList> later_boards) && {
    for (int seat = 0; seat < rules_.seats(); ++seat)
      actions_.push_back(fmt::format("d dh p{} {}", seat + 1, hole(seat)));
    for_each_move(hand_.betting, [&](const Betting& state, Move move) {
      deal_up_to(state.street(), hand_.cards.board);
      add_move(state, move);
    });
    if (hand_.betting.showdown()) show_down();
    // Players who are all-in show their cards before the rest of the board.
    const int last_played = street_;
    deal_up_to(hand_.betting.street(), hand_.cards.board);
    for (const CardList& board : later_boards) {
      street_ = last_played;
      deal_up_to(hand_.betting.street(), board);
    }
    return std::move(actions_);
  }

 private:
  std::string hole(int seat) const {
    const CardList& cards = hand_.cards.holes[seat];
    return cards.size() == 0 ? "????" : to_string(cards.cards());
  }

  void deal_up_to(int street, const CardList& board) {
    for (; street_ < street; ++street_) {
      const int dealt = rules_.board_size(street_);
      const int due = rules_.streets[street_ + 1].board_cards;
      actions_.push_back("d db " + to_string(board.cards().subspan(dealt, due)));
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
      const int total = pays_first ? state.staked(seat) + state.to_call() : move.to;
      add_raise(state, total - state.street_base());
    } else {
      actions_.push_back(fmt::format("p{} cc", seat + 1));
    }
  }

  /// PokerKit refuses a raise that nobody can call any of. All of it would go back, so a call comes to the same.
  void add_raise(const Betting& state, int street_total) {
    const int seat = state.to_act();
    if (state.is_legal(Action::raise) && !could_be_called(state)) {
      actions_.push_back(
          fmt::format("p{} cc {}{}{}", seat + 1, phh_raise_note_start, street_total, phh_raise_note_end));
      return;
    }
    actions_.push_back(fmt::format("p{} cbr {}", seat + 1, street_total));
    first_to_show_ = seat;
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

/// What PHH has no field or variant for. Other readers ignore these lines.
std::string own_lines(const Rules& rules) {
  if (is_the_papers_game(rules)) return "_game = 'continue-fold'\n";
  std::string text;
  if (rules.structure == Structure::pot_limit) text += "_game = 'pot-limit'\n";
  std::vector<int> caps;
  caps.reserve(rules.streets.size());
  for (const Street& street : rules.streets) caps.push_back(street.max_raises);
  if (rules.structure == Structure::limit || std::ranges::min(caps) < Street::no_cap)
    text += list_line("_max_raises", caps);
  if (rules.house == HouseRules::acpc()) text += "_house = 'acpc'\n";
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
  return format_phh(hand, names, {});
}

std::string format_phh(const PlayedHand& hand, std::span<const std::string> names,
                       std::span<const CardList> later_boards) {
  const Rules& rules = hand.betting.rules();
  require_phh_variant(rules);
  require_names(hand, names);
  const std::vector<int> stacks =
      rules.stacks.empty() ? std::vector(rules.seats(), phh_endless_stack(rules)) : rules.stacks;
  std::vector<std::string> players;
  std::vector<double> finishing_stacks;
  for (int seat = 0; seat < rules.seats(); ++seat) {
    players.push_back(toml_string(names[seat]));
    finishing_stacks.push_back(stacks[seat] + hand.payoffs[seat]);
  }

  std::string text = stakes_lines(rules);
  text += list_line("starting_stacks", stacks);
  text += fmt::format("actions = ['{}']\n", join(ActionWriter(hand).write(later_boards), "', '"));
  text += fmt::format("hand = {}\n", hand.number);
  text += list_line("players", players);
  text += own_lines(rules);
  text += list_line("finishing_stacks", finishing_stacks);
  return text;
}

std::string format_phh(const HandRecord& hand, const SeatNames& names) {
  return format_phh(to_played_hand(hand), names);
}

}  // namespace alphapo
