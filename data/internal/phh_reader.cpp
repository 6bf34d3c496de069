#include <algorithm>
#include <cmath>

#include "alphapo/base/detail/text.h"
#include "alphapo/base/detail/toml_file.h"
#include "alphapo/data/internal/history_formats.h"

namespace alphapo {
namespace {

constexpr std::size_t max_hand_bytes = 1 << 20;
constexpr int raise_cap = 9;  // PHH states none; this is the most that `Betting` holds

using Pair = std::array<double, seat_count>;

double number(const toml::node* node, std::string_view key) {
  const std::optional<double> value = node != nullptr && node->is_number() ? node->value<double>() : std::nullopt;
  if (!value || !(*value >= 0)) fail("{} is missing, or not made of numbers from 0 up", key);
  return *value;
}

Pair pair_of(const toml::table& hand, std::string_view key) {
  const toml::array* const list = hand[key].as_array();
  if (list == nullptr) fail("{} is missing, or not a list", key);
  if (list->size() != seat_count)
    fail("{} is for {} players, and only heads-up hands are supported", key, list->size());
  return {number(list->get(0), key), number(list->get(1), key)};
}

/// Follows one hand's actions through the betting engine.
class PhhHand {
 public:
  explicit PhhHand(const toml::table& table)
      : table_(table), rules_(read_rules()), betting_(rules_), street_base_(rules_.ante) {}

  LoggedHand play(std::int64_t place) {
    const toml::array* const actions = table_["actions"].as_array();
    if (actions == nullptr) fail("actions is missing, or not a list");
    for (const toml::node& action : *actions) {
      if (!action.is_string()) fail("an action is not in quotes");
      const std::string_view text = action.value_or(std::string_view());
      try {
        apply(split_words(text.substr(0, text.find('#'))));
      } catch (const Error& error) {
        fail("the action {}: {}", in_quotes(text), error.what());
      }
    }
    if (!betting_.finished()) fail("the actions end before the hand does");
    deal_.board = CardList(board_);
    check_deal(deal_, betting_);

    LoggedHand hand{{table_["hand"].value_or(place), deal_, betting_, payoffs()}, {"p1", "p2"}, std::nullopt, chip_};
    const Pair start = pair_of(table_, "starting_stacks");
    for (int seat = 0; seat < seat_count; ++seat) {
      hand.names[seat] = table_["players"][seat].value_or(hand.names[seat]);
      if (betting_.committed(seat) * chip_ > start[seat] + chip_ / 2)
        fail("p{} is all in for less than a full bet, which is not supported", seat + 1);
    }
    if (table_.contains("finishing_stacks")) {
      const Pair end = pair_of(table_, "finishing_stacks");
      hand.stated_payoffs = {end[0] - start[0], end[1] - start[1]};
    }
    return hand;
  }

 private:
  int chips(double amount) const {
    const double count = amount / chip_;
    if (!(count >= 0 && count <= 1e9) || std::abs(count - std::round(count)) > 1e-6)
      fail("the amount {} is too large, or finer than a hundredth", amount);
    return static_cast<int>(std::lround(count));
  }

  Rules read_rules() {
    const std::string_view variant = table_["variant"].value_or(std::string_view());
    if (variant.empty()) fail("the hand has no variant");
    if (variant != "FT")
      fail("the variant is {}, and only 'FT' (fixed-limit Texas hold'em) is supported", in_quotes(variant));
    const Pair antes = pair_of(table_, "antes"), blinds = pair_of(table_, "blinds_or_straddles");
    const Pair bets{number(table_.get("small_bet"), "small_bet"), number(table_.get("big_bet"), "big_bet")};
    if (antes[0] != antes[1]) fail("unequal antes are not supported");
    for (const double amount : {antes[0], blinds[0], blinds[1], bets[0], bets[1]})
      chip_ = amount != std::floor(amount) ? 0.01 : chip_;
    if (table_["_game"] == "continue-fold") return preset_rules("continue-fold");

    Rules rules = preset_rules("limit");
    rules.ante = chips(antes[0]);
    rules.blinds = {chips(blinds[1]), chips(blinds[0])};
    rules.streets[0].first_seat = blinds[1] > blinds[0] ? 1 : 0;
    for (int i = 0; i < max_streets; ++i) {
      rules.streets[i].bet_size = chips(bets[i / 2]);
      rules.streets[i].max_raises = raise_cap;
    }
    rules.validate();
    return rules;
  }

  static int seat_of(std::string_view word) {
    if (word != "p1" && word != "p2") fail("{} is not one of the two players", in_quotes(word));
    return word[1] - '1';
  }

  void learn_hole(int seat, std::string_view text) {
    if (text == "-" || text.find('?') != std::string_view::npos) return;
    const CardList cards(parse_cards(text));
    if (deal_.holes[seat].size() > 0 && deal_.holes[seat].set() != cards.set())
      fail("these are not the cards that were dealt");
    deal_.holes[seat] = cards;
  }

  void apply(const std::vector<std::string_view>& words) {
    const auto is = [&](std::string_view verb, std::size_t size) { return words.size() == size && words[1] == verb; };
    if (words.empty()) return;
    if (is("dh", 4)) return learn_hole(seat_of(words[2]), words[3]);
    if (is("sm", 3)) return learn_hole(seat_of(words[0]), words[2]);
    if (is("sm", 2)) {
      mucked_ = mucked_ < 0 ? seat_of(words[0]) : mucked_;
    } else if (is("db", 3)) {
      for (const Card card : parse_cards(words[2])) board_.push_back(card);
      if (std::ssize(board_) != rules_.board_size(betting_.street())) fail("these board cards are not due");
      street_base_ = betting_.committed(0);
    } else if (is("f", 2) || is("cc", 2) || is("cbr", 3)) {
      const int seat = seat_of(words[0]);
      if (!betting_.finished() && seat != betting_.to_act()) fail("it is the other player's turn");
      if (std::ssize(board_) != rules_.board_size(betting_.street())) fail("board cards are due first");
      betting_.apply(is("f", 2)                                      ? Action::fold
                     : is("cbr", 3) && !rules_.is_continue_or_fold() ? Action::raise
                                                                     : Action::call);
      const int total = betting_.committed(seat) - street_base_;
      if (is("cbr", 3) && chips(parse_number(words[2]).value_or(0)) != total)
        fail("the limit makes this bet {}", total * chip_);
    } else {
      fail("not an action of limit hold'em");
    }
  }

  std::array<int, seat_count> payoffs() const {
    if (!betting_.showdown()) return settle(betting_, deal_);
    if (mucked_ >= 0) {
      const int stake = betting_.committed(0);
      return mucked_ == 0 ? std::array{-stake, stake} : std::array{stake, -stake};
    }
    if (deal_.holes[0].size() == 0 || deal_.holes[1].size() == 0)
      fail("a showdown needs both players' cards, or a muck");
    return settle(betting_, deal_);
  }

  const toml::table& table_;
  double chip_ = 1;
  Rules rules_;
  Betting betting_;
  int street_base_;
  Deal deal_;
  std::vector<Card> board_;
  int mucked_ = -1;
};

/// A line such as `[12]`, which starts a hand of a `.phhs` file.
bool starts_hand(std::string_view line) {
  line = trim(line.substr(0, line.find('#')));
  return line.size() > 2 && line.front() == '[' && line.back() == ']' &&
         line.find_first_of(",[.", 1) == std::string_view::npos;
}

}  // namespace

HistorySummary read_phh(LineReader& reader, const HandVisitor& on_hand) {
  HistorySummary summary;
  std::int64_t hands = 0;
  for (bool more = true; more;) {
    const std::int64_t first_line = reader.number();
    std::string text = starts_hand(reader.line()) ? "\n" : std::string(reader.line()) + '\n';
    bool complete = reader.complete();
    while ((more = reader.next()) && !starts_hand(reader.line())) {
      (text += reader.line()) += '\n';
      complete = reader.complete();
      if (text.size() > max_hand_bytes)
        reader.fail_here(fmt::format("a hand is longer than the limit of {} bytes", with_commas(max_hand_bytes)));
    }
    std::optional<toml::table> table;
    std::optional<PhhHand> parser;
    std::optional<LoggedHand> hand;
    try {
      table = parse_toml(text, reader.path(), first_line);
      hand = parser.emplace(*table).play(hands);
    } catch (const Error& error) {
      if (!more && !complete && hands > 0) {
        summary.warnings.push_back(
            fmt::format("{}:{}: the last hand is cut off, and was left out", reader.path(), first_line));
        break;
      }
      if (!table) throw;
      fail("{}:{}: {}", reader.path(), first_line, error.what());
    }
    hand->line = first_line;
    on_hand(*hand);
    ++hands;
  }
  return summary;
}

}  // namespace alphapo
