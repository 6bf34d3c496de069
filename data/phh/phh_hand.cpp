#include "alphapo/data/phh/phh_hand.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/history/hand_builder.h"
#include "alphapo/data/history/history_formats.h"

namespace alphapo::inline data {
namespace {

double number_of(const toml::node* node, std::string_view key) {
  if (node == nullptr) throw MissingField(fmt::format("{} is missing", key));
  const std::optional<double> value = node->is_number() ? node->value<double>() : std::nullopt;
  if (!value || std::isnan(*value)) fail("{} is not made of numbers", key);
  return *value;
}

const toml::array& list_of(const toml::table& hand, std::string_view key) {
  if (!hand.contains(key)) throw MissingField(fmt::format("{} is missing", key));
  const toml::array* const list = hand[key].as_array();
  if (list == nullptr) fail("{} is not a list", key);
  return *list;
}

/// A list with a number for each seat.
std::vector<double> amounts_of(const toml::table& hand, std::string_view key) {
  const std::size_t seats = list_of(hand, "starting_stacks").size();
  const toml::array& list = list_of(hand, key);
  if (list.size() != seats) fail("{} is for {} players, and starting_stacks for {}", key, list.size(), seats);
  std::vector<double> amounts;
  amounts.reserve(seats);
  for (const toml::node& amount : list) amounts.push_back(number_of(&amount, key));
  return amounts;
}

/// Heads-up, PHH lists the button's forced bets first, although the button is its second player.
std::vector<double> forced_bets(const toml::table& hand, std::string_view key) {
  std::vector<double> amounts = amounts_of(hand, key);
  if (amounts.size() == seat_count) std::ranges::reverse(amounts);
  return amounts;
}

std::vector<int> stated_caps(const toml::table& hand) {
  std::vector<int> caps;
  for (const toml::node& cap : list_of(hand, "_max_raises")) caps.push_back(cap.value_or(-1));
  if (caps.size() != max_streets) fail("_max_raises needs a number for each of the {} streets", max_streets);
  return caps;
}

/// The fields that start with an underscore are our own.
TableTerms terms_of(const toml::table& hand, const std::vector<int>& max_raises) {
  const auto bet = [&](std::string_view key) { return number_of(hand.get(key), key); };
  TableTerms terms{.trims_antes = hand["ante_trimming_status"].value_or(false)};
  if (hand["variant"] == "FT") {
    terms.structure = Structure::limit;
    terms.small_bet = bet("small_bet");
    terms.big_bet = bet("big_bet");
    terms.max_raises = max_raises;
  } else {
    terms.structure = hand["_game"] == "pot-limit" ? Structure::pot_limit : Structure::no_limit;
    terms.small_bet = bet("min_bet");
    terms.big_bet = terms.small_bet;
  }
  if (hand.contains("_max_raises")) terms.max_raises = stated_caps(hand);
  terms.house_money = hand.contains("_house_money") ? bet("_house_money") : 0;
  terms.has_cents = hand["_cents"].value_or(false);
  if (hand["_house"] == "acpc") terms.house = HouseRules::acpc();
  if (hand["_game"] == "continue-fold" && list_of(hand, "starting_stacks").size() == seat_count)
    terms.game = preset_rules("continue-fold");
  return terms;
}

void seat_players(HandBuilder& builder, const toml::table& hand) {
  const std::vector<double> stacks = amounts_of(hand, "starting_stacks");
  const std::vector<double> antes = forced_bets(hand, "antes");
  const std::vector<double> blinds = forced_bets(hand, "blinds_or_straddles");
  for (int seat = 0; seat < std::ssize(stacks); ++seat) {
    const std::string_view name = hand["players"][seat].value_or(std::string_view());
    builder.add_seat(trim(name).empty() ? fmt::format("p{}", seat + 1) : std::string(name), stacks[seat]);
    builder.post_ante(seat, antes[seat]);
    if (blinds[seat] < 0) {
      builder.post_entry_blind(seat, -blinds[seat]);
    } else {
      builder.post_blind(seat, blinds[seat]);
    }
  }
}

/// Those of some cards that are not written as "??". A card with only its rank or suit is unknown too.
std::vector<Card> known_cards(std::string_view text) {
  if (text.find('?') == std::string_view::npos) return parse_cards(text);
  constexpr std::size_t card_letters = 2;
  std::vector<Card> cards;
  for (std::size_t start = 0; start < text.size(); start += card_letters) {
    const std::string_view card = text.substr(start, card_letters);
    if (card.find('?') != std::string_view::npos) continue;
    for (const Card known : parse_cards(card)) cards.push_back(known);
  }
  return cards;
}

double raise_amount(std::string_view text) {
  const std::optional<double> amount = parse_number(text);
  if (!amount || !(*amount > 0)) fail("{} is not an amount", in_quotes(text));
  return *amount;
}

/// `note` is the action's comment, from its '#' on.
void tell_call(HandBuilder& builder, int seat, std::string_view note) {
  if (!note.starts_with(phh_raise_note_start) || !note.ends_with(phh_raise_note_end))
    return builder.check_or_call(seat);
  note.remove_prefix(phh_raise_note_start.size());
  builder.raise_to(seat, raise_amount(note.substr(0, note.find(','))));
}

/// "-" stands for the cards that were dealt. A player who shows only unknown cards keeps them hidden.
void tell_showing(HandBuilder& builder, int seat, std::string_view text) {
  if (text == "-") return builder.show(seat, {});
  const std::vector<Card> cards = known_cards(text);
  if (!cards.empty()) builder.show(seat, cards);
}

void tell_action(HandBuilder& builder, std::string_view text) {
  if (text.starts_with(phh_again_note)) text.remove_prefix(phh_again_note.size());
  const std::size_t note_start = std::min(text.find('#'), text.size());
  const std::vector<std::string_view> words = split_words(text.substr(0, note_start));
  const auto is = [&](std::string_view verb, std::size_t size) { return words.size() == size && words[1] == verb; };
  const auto seat_of = [&](std::string_view word) {
    const int seat = word == "p10" ? 9 : word.size() == 2 && word[0] == 'p' && word[1] <= '9' ? word[1] - '1' : -1;
    if (seat < 0 || seat >= builder.seats()) fail("{} is not one of the {} players", in_quotes(word), builder.seats());
    return seat;
  };
  if (words.empty()) return;
  builder.quote(text);
  if (is("dh", 4)) return builder.deal(seat_of(words[2]), known_cards(words[3]));
  if (is("db", 3)) return builder.deal_board(parse_cards(words[2]));
  if (is("sm", 3)) return tell_showing(builder, seat_of(words[0]), words[2]);
  if (is("sm", 2)) return builder.muck(seat_of(words[0]));
  if (is("f", 2)) return builder.fold(seat_of(words[0]));
  if (is("cc", 2)) return tell_call(builder, seat_of(words[0]), text.substr(note_start));
  if (is("cbr", 3)) return builder.raise_to(seat_of(words[0]), raise_amount(words[2]));
  fail("not an action of hold'em");
}

void tell_actions(HandBuilder& builder, const toml::table& hand) {
  for (const toml::node& action : list_of(hand, "actions")) {
    if (!action.is_string()) fail("an action is not in quotes");
    const std::string_view text = action.value_or(std::string_view());
    try {
      tell_action(builder, text);
    } catch (const Error& error) {
      fail("the action {}: {}", in_quotes(text), error.what());
    }
  }
}

void tell_results(HandBuilder& builder, const toml::table& hand) {
  if (hand.contains("finishing_stacks")) {
    const std::vector<double> starts = amounts_of(hand, "starting_stacks");
    const std::vector<double> ends = amounts_of(hand, "finishing_stacks");
    for (int seat = 0; seat < builder.seats(); ++seat) builder.state_payoff(seat, ends[seat] - starts[seat]);
  }
  if (hand.contains("winnings")) {
    const std::vector<double> winnings = amounts_of(hand, "winnings");
    for (int seat = 0; seat < builder.seats(); ++seat) builder.pay(seat, winnings[seat]);
  }
}

/// What `format_recorded_phh` keeps of a site's hand.
void add_site_fields(RecordedHand& recorded, const toml::table& hand) {
  recorded.hero = hand["_hero"].value_or(std::string());
  recorded.money = hand["_money"].value_or(hand["currency"].value_or(std::string()));
  recorded.time = hand["_time"].value_or(std::int64_t{0});
  recorded.cashed_out = hand["_cashed_out"].value_or(SeatSet{0});
  if (hand.contains("_net")) std::ranges::copy(amounts_of(hand, "_net"), recorded.stated_net.emplace().begin());
}

}  // namespace

HandReading read_phh_hand(const toml::table& hand, std::int64_t number, const std::vector<int>& max_raises) {
  const std::string_view variant = hand["variant"].value_or(std::string_view());
  if (variant.empty()) throw MissingField("the hand has no variant");
  if (variant != "FT" && variant != "NT")
    return HandReading::skipped(fmt::format("the variant is {}, and we play only 'FT' and 'NT'", in_quotes(variant)));

  HandBuilder builder(hand["hand"].value_or(number), terms_of(hand, max_raises));
  seat_players(builder, hand);
  if (builder.seats() <= max_seats) {  // a larger table is skipped, whatever happens at it
    tell_actions(builder, hand);
    tell_results(builder, hand);
  }
  HandReading reading = builder.finish();
  if (reading.hand) add_site_fields(*reading.hand, hand);
  return reading;
}

}  // namespace alphapo::inline data
