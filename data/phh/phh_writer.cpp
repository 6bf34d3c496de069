#include <algorithm>
#include <cmath>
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

/// PHH gives a minus to a blind that is posted out of turn. Those are the ones that would make another player first.
std::vector<int> signed_blinds(const Rules& rules) {
  std::vector<int> blinds = rules.blinds;
  const int first = rules.streets[0].first_seat;
  if (phh_first_seat(blinds) == first || first == 0) return blinds;
  for (int& blind : std::span(blinds).subspan(first)) blind = -blind;
  return blinds;
}

/// In the units of the file, of which a chip is `chip`.
std::string amount_text(double chips, double chip) {
  constexpr double finest = 1e6;  // so that 7 times 0.01 is written as 0.07
  return chip == 1 ? fmt::to_string(chips) : fmt::to_string(std::round(chips * chip * finest) / finest + 0.0);
}

/// Why PHH's hold'em variants cannot express the game; empty if they can.
std::string_view obstacle(const Rules& rules, bool has_newcomers) {
  if (is_the_papers_game(rules)) return {};
  if (!rules.is_holdem()) return "its cards are not those of hold'em";
  if (rules.ante > 0 && !rules.antes.empty()) return "it has two kinds of ante";
  for (int i = 0; i < max_streets; ++i) {
    const Street& street = rules.streets[i];
    // Limit has a small bet for the first two streets and a big one after. No-limit has one least bet.
    const Street& same_bet = rules.streets[rules.structure == Structure::limit ? i / 2 * 2 : 0];
    if (street.price > 0 || street.bet_size != same_bet.bet_size) return "its bets are not those of hold'em";
    if (street.first_seat != (i == 0 ? phh_first_seat(has_newcomers ? signed_blinds(rules) : rules.blinds) : 0))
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
  /// The cards of `known_by_showing` are left out of the deal.
  ActionWriter(const PlayedHand& hand, double chip, SeatSet known_by_showing)
      : hand_(hand), rules_(hand.betting.rules()), chip_(chip), known_by_showing_(known_by_showing) {}

  std::vector<std::string> write(std::span<const CardList> later_boards) && {
    for (int seat = 0; seat < rules_.seats(); ++seat) {
      const bool is_hidden = (known_by_showing_ & seat_bit(seat)) != 0;
      actions_.push_back(fmt::format("d dh p{} {}", seat + 1, is_hidden ? "????" : hole(seat)));
    }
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
      deal_up_to(hand_.betting.street(), board, phh_again_note);
    }
    return std::move(actions_);
  }

 private:
  std::string hole(int seat) const {
    const CardList& cards = hand_.cards.holes[seat];
    return cards.size() == 0 ? "????" : to_string(cards.cards());
  }

  void deal_up_to(int street, const CardList& board, std::string_view prefix = "") {
    for (; street_ < street; ++street_) {
      const int dealt = rules_.board_size(street_);
      const int due = rules_.streets[street_ + 1].board_cards;
      actions_.push_back(fmt::format("{}d db {}", prefix, to_string(board.cards().subspan(dealt, due))));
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
  void add_raise(const Betting& state, int chips) {
    const std::string street_total = amount_text(chips, chip_);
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
  double chip_;
  SeatSet known_by_showing_;
  std::vector<std::string> actions_;
  int street_ = 0;
  int first_to_show_ = 0;  // the street's last player to bet or raise, if any
};

template <typename List>
std::string list_line(std::string_view key, const List& values) {
  return fmt::format("{} = [{}]\n", key, fmt::join(values, ", "));
}

template <typename List>
std::string amounts_line(std::string_view key, const List& chips, double chip) {
  std::vector<std::string> texts;
  texts.reserve(chips.size());
  for (const double amount : chips) texts.push_back(amount_text(amount, chip));
  return list_line(key, texts);
}

/// Heads-up, PHH lists the button's forced bets first, although the button is its second player.
std::string forced_bets_line(std::string_view key, std::vector<int> by_seat, double chip) {
  if (by_seat.size() == seat_count) std::ranges::reverse(by_seat);
  return amounts_line(key, by_seat, chip);
}

std::string stakes_lines(const Rules& rules, double chip) {
  const bool limit = rules.structure == Structure::limit;
  const auto bet = [&](int street) {
    return amount_text(rules.streets[street].bet_size + rules.streets[street].price, chip);
  };
  std::string text = limit ? "variant = 'FT'\n" : "variant = 'NT'\n";
  if (rules.ante > 0 && !rules.stacks.empty()) text += "ante_trimming_status = true\n";
  text += forced_bets_line("antes", rules.antes.empty() ? std::vector(rules.seats(), rules.ante) : rules.antes, chip);
  text += forced_bets_line("blinds_or_straddles", signed_blinds(rules), chip);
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

/// `gains` are in chips.
std::string hand_lines(const RecordedHand& hand, const BySeat<double>& gains) {
  const Rules& rules = hand.played.betting.rules();
  require_names(hand.played, hand.names);
  const std::vector<int> stacks =
      rules.stacks.empty() ? std::vector(rules.seats(), phh_endless_stack(rules)) : rules.stacks;
  std::vector<std::string> players;
  std::vector<double> finishing_stacks;
  for (int seat = 0; seat < rules.seats(); ++seat) {
    players.push_back(toml_string(hand.names[seat]));
    finishing_stacks.push_back(stacks[seat] + gains[seat]);
  }

  ActionWriter actions(hand.played, hand.chip, hand.known_by_showing);
  std::string text = stakes_lines(rules, hand.chip);
  text += amounts_line("starting_stacks", stacks, hand.chip);
  text += fmt::format("actions = ['{}']\n", join(std::move(actions).write(hand.later_boards), "', '"));
  text += fmt::format("hand = {}\n", hand.played.number);
  text += list_line("players", players);
  text += own_lines(rules);
  if (rules.house_chips > 0) text += fmt::format("_house_money = {}\n", amount_text(rules.house_chips, hand.chip));
  text += amounts_line("finishing_stacks", finishing_stacks, hand.chip);
  return text;
}

void require_variant(const Rules& rules, bool has_newcomers) {
  if (const std::string_view reason = obstacle(rules, has_newcomers); !reason.empty())
    fail("PHH has no variant for the game {}: {}; write an ACPC .log instead", rules.name, reason);
}

}  // namespace

int phh_first_seat(const std::vector<int>& blinds) {
  const int last_largest = static_cast<int>(blinds.rend() - std::max_element(blinds.rbegin(), blinds.rend())) - 1;
  return (last_largest + 1) % static_cast<int>(blinds.size());
}

void require_phh_variant(const Rules& rules) { require_variant(rules, false); }

}  // namespace alphapo::inline data

namespace alphapo {

std::string format_phh(const PlayedHand& hand, std::span<const std::string> names) {
  return format_phh(hand, names, {});
}

std::string format_phh(const PlayedHand& hand, std::span<const std::string> names,
                       std::span<const CardList> later_boards) {
  require_phh_variant(hand.betting.rules());
  const RecordedHand recorded{.played = hand,
                              .names = {names.begin(), names.end()},
                              .later_boards = {later_boards.begin(), later_boards.end()}};
  return hand_lines(recorded, hand.payoffs);
}

std::string format_recorded_phh(const RecordedHand& hand) {
  const int seats = hand.played.betting.seats();
  require_variant(hand.played.betting.rules(), true);
  // A cash-out is a side bet with the house, which PHH does not know. The stacks show the pot as the cards gave it.
  RecordedHand at_the_table = hand;
  if (hand.cashed_out != 0) at_the_table.stated_net.reset();
  BySeat<double> gains{};
  for (int seat = 0; seat < seats; ++seat) gains[seat] = at_the_table.net(seat) / hand.chip;

  std::string text = hand_lines(hand, gains);
  if (hand.chip != 1) text += "_cents = true\n";
  if (!hand.hero.empty()) text += fmt::format("_hero = {}\n", toml_string(hand.hero));
  if (!hand.money.empty()) text += fmt::format("_money = {}\n", toml_string(hand.money));
  if (hand.time != 0) text += fmt::format("_time = {}\n", hand.time);
  if (hand.cashed_out != 0) text += fmt::format("_cashed_out = {}\n", hand.cashed_out);
  if (hand.stated_net) text += list_line("_net", std::span(*hand.stated_net).first(seats));
  return text;
}

std::string format_phh(const HandRecord& hand, const SeatNames& names) {
  return format_phh(to_played_hand(hand), names);
}

}  // namespace alphapo
