#include "alphapo/data/phh/phh_hand.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/phh/phh_stakes.h"
#include "alphapo/data/results/stated_results.h"
#include "alphapo/poker/pots.h"

namespace alphapo::inline data {
namespace {

/// Stand-in values below every real hand, which has at least one kicker as high as a seven. Of those who muck, the last
/// still wins a side pot that the others gave up. A hand that is kept but not revealed beats them all.
constexpr HandValue mucked_value(int order) { return {HandValue::up_to_pair, 0, static_cast<unsigned>(order)}; }
constexpr HandValue hidden_value = mucked_value(max_seats + 1);

class PhhHand {
 public:
  explicit PhhHand(const toml::table& table) : table_(table), stakes_(table), betting_(stakes_.rules()) {}

  PhhReading play(std::int64_t place) {
    for (const toml::node& action : phh_list(table_, "actions")) {
      if (!action.is_string()) fail("an action is not in quotes");
      const std::string_view text = action.value_or(std::string_view());
      try {
        apply(split_words(text.substr(0, text.find('#'))));
      } catch (const Error& error) {
        fail("the action {}: {}", in_quotes(text), error.what());
      }
    }
    if (!betting_.finished() || board_is_due()) return {.why_skipped = "the actions end before the hand does"};
    cards_.board = CardList(board_);
    check_cards(cards_, betting_);

    RecordedHand hand{.played = {table_["hand"].value_or(place), cards_, betting_}, .chip = stakes_.chip()};
    add_names(hand);
    add_stated_results(hand);
    const BySeat<HandValue> values = claims();
    settle_and_compare(hand, values, Rake::possible);
    if (hidden_cards_decide(hand, values)) return {.why_skipped = "cards that are not shown decide the showdown"};
    return {.hand = std::move(hand), .has_free_fold = has_free_fold_};
  }

 private:
  int board_due() const { return betting_.rules().board_size(betting_.street()); }
  bool board_is_due() const { return std::ssize(board_) < board_due(); }

  int seat_of(std::string_view word) const {
    const int seat = word.size() == 2 && word[0] == 'p' ? word[1] - '1' : -1;
    if (seat < 0 || seat >= betting_.seats())
      fail("{} is not one of the {} players", in_quotes(word), betting_.seats());
    return seat;
  }

  void apply(const std::vector<std::string_view>& words) {
    const auto is = [&](std::string_view verb, std::size_t size) { return words.size() == size && words[1] == verb; };
    if (words.empty()) return;
    if (is("dh", 4)) return learn_hole(seat_of(words[2]), words[3]);
    if (is("db", 3)) return deal_board(words[2]);
    if (is("sm", 3)) return learn_hole(seat_of(words[0]), words[2]);
    if (is("sm", 2)) return muck(seat_of(words[0]));
    if (is("f", 2)) return fold(seat_of(words[0]));
    if (is("cc", 2)) return call(seat_of(words[0]));
    if (is("cbr", 3)) return raise(seat_of(words[0]), words[2]);
    fail("not an action of hold'em");
  }

  void learn_hole(int seat, std::string_view text) {
    if (text == "-" || text.find('?') != std::string_view::npos) return;
    const CardList hole(parse_cards(text));
    if (cards_.holes[seat].size() > 0 && cards_.holes[seat].set() != hole.set())
      fail("these are not the cards that were dealt");
    cards_.holes[seat] = hole;
  }

  void deal_board(std::string_view text) {
    for (const Card card : parse_cards(text)) board_.push_back(card);
    if (std::ssize(board_) > board_due()) fail("these board cards are not due");
  }

  void muck(int seat) {
    if (muck_order_[seat] == 0) muck_order_[seat] = ++mucks_;
  }

  void require_turn(int seat) const {
    if (betting_.finished()) fail("the betting is over");
    if (seat != betting_.to_act() && betting_.seats() == seat_count) fail("it is the other player's turn");
    if (seat != betting_.to_act()) fail("it is p{}'s turn", betting_.to_act() + 1);
    if (board_is_due()) fail("board cards are due first");
  }

  void fold(int seat) {
    require_turn(seat);
    has_free_fold_ = has_free_fold_ || !betting_.is_legal(Action::fold);
    betting_.apply_recorded(Action::fold);
  }

  void call(int seat) {
    // The last player with chips has no decision when nobody has put in more, yet some files give that player a check.
    const bool has_chips = betting_.is_in(seat) && !betting_.is_all_in(seat);
    if (betting_.showdown() && board_is_due() && has_chips) return;
    require_turn(seat);
    betting_.apply(Action::call);
  }

  /// PHH gives the player's total for the street, and `Betting` counts totals for the hand.
  void raise(int seat, std::string_view amount_text) {
    require_turn(seat);
    const std::optional<double> amount = parse_number(amount_text);
    if (!amount || !(*amount > 0)) fail("{} is not an amount", in_quotes(amount_text));
    const int to = betting_.street_base() + stakes_.chips(*amount);
    const auto as_written = [&](int total) { return (total - betting_.street_base()) * stakes_.chip(); };
    const Rules& rules = betting_.rules();
    if (rules.is_continue_or_fold()) {  // the first to pay a street's price is said to bet it
      const int paid = betting_.staked(seat) + betting_.to_call();
      if (to != paid) fail("the limit makes this bet {:.12g}", as_written(paid));
      return betting_.apply(Action::call);
    }

    if (const LegalMoves legal = betting_.legal(); legal.raise) {
      const int all_in = betting_.staked(seat) + betting_.stack(seat);
      if (to > all_in) fail("that is more than the player's stack, which is all in at {:.12g}", as_written(all_in));
      if (rules.structure == Structure::limit && to != legal.min_raise_to)
        fail("the limit makes this bet {:.12g}", as_written(legal.min_raise_to));
      if (to < legal.min_raise_to) fail("that is below the minimum raise, to {:.12g}", as_written(legal.min_raise_to));
      if (to > legal.max_raise_to) fail("that is above the pot limit of {:.12g}", as_written(legal.max_raise_to));
    }
    betting_.apply(Move(Action::raise, to));
  }

  void add_names(RecordedHand& hand) const {
    for (int seat = 0; seat < betting_.seats(); ++seat) {
      const std::string_view name = table_["players"][seat].value_or(std::string_view());
      hand.names.push_back(trim(name).empty() ? fmt::format("p{}", seat + 1) : std::string(name));
    }
  }

  void add_stated_results(RecordedHand& hand) const {
    if (table_.contains("finishing_stacks")) {
      const std::vector<double> ends = phh_amounts(table_, "finishing_stacks", betting_.seats());
      std::ranges::transform(ends, stakes_.starting_stacks(), hand.stated_payoffs.emplace().begin(), std::minus());
    }
    if (table_.contains("winnings"))
      std::ranges::copy(phh_amounts(table_, "winnings", betting_.seats()), hand.stated_winnings.emplace().begin());
  }

  /// What each player's claim to the pots is worth.
  BySeat<HandValue> claims() const {
    BySeat<HandValue> values = showdown_values(betting_, cards_);
    for (int seat = 0; seat < betting_.seats() && betting_.showdown(); ++seat) {
      if (betting_.is_in(seat) && cards_.holes[seat].size() == 0) values[seat] = hidden_value;
      if (muck_order_[seat] > 0) values[seat] = mucked_value(muck_order_[seat]);
    }
    return values;
  }

  /// A hidden hand is taken to lose to a shown one. That settles nothing if the file names another winner, or if only
  /// hidden hands contend for a pot.
  bool hidden_cards_decide(const RecordedHand& hand, const BySeat<HandValue>& values) const {
    if (std::ranges::count(values, hidden_value) == 0) return false;
    if (!hand.agrees) return true;
    const Pots pots(betting_);
    return std::ranges::any_of(pots.pots(), [&](const Pot& pot) {
      int hidden = 0;
      for (int seat = 0; seat < betting_.seats(); ++seat) {
        if ((pot.contenders & seat_bit(seat)) == 0) continue;
        if (values[seat] > hidden_value) return false;
        hidden += values[seat] == hidden_value ? 1 : 0;
      }
      return hidden > 1;
    });
  }

  const toml::table& table_;
  PhhStakes stakes_;
  Betting betting_;
  DealtCards cards_;
  std::vector<Card> board_;
  BySeat<int> muck_order_{};  // from 1; 0 for a player who has not mucked
  int mucks_ = 0;
  bool has_free_fold_ = false;
};

}  // namespace

PhhReading read_phh_hand(const toml::table& table, std::int64_t place) {
  const std::string_view variant = table["variant"].value_or(std::string_view());
  if (variant.empty()) throw MissingField("the hand has no variant");
  if (variant != "FT" && variant != "NT")
    return {.why_skipped = fmt::format("the variant is {}, and we play only 'FT' and 'NT'", in_quotes(variant))};
  if (phh_list(table, "starting_stacks").size() > max_seats)
    return {.why_skipped = fmt::format("there are more than {} players", max_seats)};
  return PhhHand(table).play(place);
}

}  // namespace alphapo::inline data
