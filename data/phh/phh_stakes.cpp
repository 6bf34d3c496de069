#include "alphapo/data/phh/phh_stakes.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/data/history/history_formats.h"
#include "alphapo/poker/games.h"

namespace alphapo::inline data {
namespace {

constexpr double cent = 0.01;

double number_of(const toml::node* node, std::string_view key) {
  if (node == nullptr) throw MissingField(fmt::format("{} is missing", key));
  const std::optional<double> value = node->is_number() ? node->value<double>() : std::nullopt;
  if (!value || std::isnan(*value)) fail("{} is not made of numbers", key);
  return *value;
}

/// Heads-up, PHH lists the button's forced bets first, although the button is its second player.
std::vector<double> forced_bets(const toml::table& hand, std::string_view key, std::size_t seats) {
  std::vector<double> amounts = phh_amounts(hand, key, seats);
  if (seats == seat_count) std::ranges::reverse(amounts);
  return amounts;
}

bool has_decimals(const std::vector<double>& amounts) {
  return std::ranges::any_of(amounts, [](double amount) { return amount != std::floor(amount); });
}

/// The amounts of the bets and raises that are written with a decimal point.
std::vector<double> decimal_bets(const toml::array& actions) {
  std::vector<double> amounts;
  for (const toml::node& action : actions) {
    const std::string_view text = action.value_or(std::string_view());
    if (text.find('.') == std::string_view::npos) continue;
    const std::vector<std::string_view> words = split_words(text);
    if (words.size() >= 3 && words[1] == "cbr") amounts.push_back(parse_number(words[2]).value_or(0));
  }
  return amounts;
}

}  // namespace

const toml::array& phh_list(const toml::table& hand, std::string_view key) {
  if (!hand.contains(key)) throw MissingField(fmt::format("{} is missing", key));
  const toml::array* const list = hand[key].as_array();
  if (list == nullptr) fail("{} is not a list", key);
  return *list;
}

std::vector<double> phh_amounts(const toml::table& hand, std::string_view key, std::size_t seats) {
  const toml::array& list = phh_list(hand, key);
  if (list.size() != seats) fail("{} is for {} players, and starting_stacks for {}", key, list.size(), seats);
  std::vector<double> amounts;
  amounts.reserve(seats);
  for (const toml::node& amount : list) amounts.push_back(number_of(&amount, key));
  return amounts;
}

PhhStakes::PhhStakes(const toml::table& hand) {
  const bool limit = hand["variant"] == "FT";
  const std::size_t seats = phh_list(hand, "starting_stacks").size();
  stacks_ = phh_amounts(hand, "starting_stacks", seats);
  const std::vector<double> antes = forced_bets(hand, "antes", seats);
  const std::vector<double> blinds = forced_bets(hand, "blinds_or_straddles", seats);
  const auto bet = [&](std::string_view key) { return number_of(hand.get(key), key); };
  const std::vector<double> bets =
      limit ? std::vector{bet("small_bet"), bet("big_bet")} : std::vector(2, bet("min_bet"));
  if (has_decimals(stacks_) || has_decimals(antes) || has_decimals(blinds) || has_decimals(bets) ||
      has_decimals(decimal_bets(phh_list(hand, "actions")))) {
    chip_ = cent;
  }
  if (hand["_game"] == "continue-fold" && seats == seat_count) {
    rules_ = std::make_shared<const Rules>(preset_rules("continue-fold"));
    return;
  }

  const std::string_view big_bet_game = hand["_game"] == "pot-limit" ? "pot-limit" : "no-limit";
  Rules rules = game_rules(limit ? "limit" : big_bet_game, static_cast<int>(seats));
  rules.stacks.clear();
  for (const double stack : stacks_) rules.stacks.push_back(stack / chip_ > max_chips ? max_chips : chips(stack));
  post_antes(rules, antes, hand["ante_trimming_status"].value_or(false));
  post_blinds(rules, blinds);
  for (int street = 0; street < max_streets; ++street) {
    rules.streets[street].bet_size = chips(bets[street / 2]);
    rules.streets[street].max_raises = Street::no_cap;  // PHH states none, and card rooms differ
  }
  if (hand["_house"] == "acpc") rules.house = HouseRules::acpc();
  rules.validate();
  rules_ = std::make_shared<const Rules>(std::move(rules));
}

int PhhStakes::chips(double amount) const {
  constexpr double rounding = 1e-6;
  const double count = amount / chip_;
  if (!(count >= 0)) fail("the amount {} is below 0", amount);
  if (count > max_chips || std::abs(count - std::round(count)) > rounding)
    fail("the amount {} is too large, or finer than a hundredth", amount);
  return static_cast<int>(std::lround(count));
}

std::vector<int> PhhStakes::chips(const std::vector<double>& amounts) const {
  std::vector<int> counts;
  counts.reserve(amounts.size());
  for (const double amount : amounts) counts.push_back(chips(amount));
  return counts;
}

/// Trimming matters only to a player who is short of the ante, who then wins no more than that from each of the others.
void PhhStakes::post_antes(Rules& rules, const std::vector<double>& antes, bool trimmed) const {
  const std::vector<int> by_seat = chips(antes);
  const auto [least, most] = std::ranges::minmax(by_seat);
  if (least == most && (trimmed || std::ranges::min(rules.stacks) >= most)) {
    rules.ante = most;
  } else {
    rules.antes = by_seat;
  }
}

/// A negative blind is one that a newcomer posts. It is live, but has no say in who acts first.
void PhhStakes::post_blinds(Rules& rules, const std::vector<double>& blinds) const {
  std::vector<int> positional(blinds.size());
  for (std::size_t seat = 0; seat < blinds.size(); ++seat) {
    rules.blinds[seat] = chips(std::abs(blinds[seat]));
    positional[seat] = blinds[seat] > 0 ? rules.blinds[seat] : 0;
  }
  rules.streets[0].first_seat = phh_first_seat(positional);
}

}  // namespace alphapo::inline data
