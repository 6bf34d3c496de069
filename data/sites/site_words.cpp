#include "alphapo/data/sites/site_words.h"

#include <algorithm>
#include <charconv>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo::inline data {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr auto nowhere = std::string_view::npos;

CardList cards_from(std::string_view text, std::size_t bracket) {
  if (bracket == nowhere) return {};
  std::string_view inside = text.substr(bracket + 1);
  inside = inside.substr(0, inside.find(']'));
  std::vector<Card> cards;
  for (const std::string_view word : split_words(inside, " ,")) {
    if (word.find_first_of("?Xx*_") != nowhere) continue;
    for (const Card card : parse_cards(word)) cards.push_back(card);
  }
  return CardList(cards);
}

}  // namespace

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string_view text_after(std::string_view text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  return at == nowhere ? std::string_view() : text.substr(at + marker.size());
}

double amount_in(std::string_view text) {
  constexpr std::size_t group = 3;
  const std::size_t start = text.find_first_of(digits);
  if (start == nowhere) fail("an amount is missing");
  std::string_view written = text.substr(start, text.find_first_not_of("0123456789.,", start) - start);
  written = written.substr(0, written.find_last_of(digits) + 1);

  // A mark with three digits after it only sets off thousands, unless it is a point after a 0.
  const std::size_t last_mark = written.find_last_of(".,");
  const bool has_decimals = last_mark != nowhere && (written.size() - last_mark - 1 != group ||
                                                     (written[last_mark] == '.' && written.find('.') == last_mark));
  std::string plain;
  for (std::size_t at = 0; at < written.size(); ++at) {
    if (has_decimals && at == last_mark) plain += '.';
    if (digits.find(written[at]) != nowhere) plain += written[at];
  }
  const std::optional<double> amount = parse_number(plain);
  if (!amount) fail("{} is not an amount", in_quotes(written));
  return *amount;
}

CardList first_cards_in(std::string_view text) { return cards_from(text, text.find('[')); }

CardList last_cards_in(std::string_view text) { return cards_from(text, text.rfind('[')); }

std::string money_in(std::string_view text) {
  // The codes come first, since several currencies share a sign.
  static constexpr std::array<std::array<std::string_view, 2>, 12> marks{{{"USD", "USD"},
                                                                          {"CAD", "CAD"},
                                                                          {"EUR", "EUR"},
                                                                          {"GBP", "GBP"},
                                                                          {"CNY", "CNY"},
                                                                          {"INR", "INR"},
                                                                          {"$", "USD"},
                                                                          {"€", "EUR"},
                                                                          {"£", "GBP"},
                                                                          {"¥", "CNY"},
                                                                          {"₹", "INR"},
                                                                          {"₩", "KRW"}}};
  for (const auto& [mark, currency] : marks) {
    if (mentions(text, mark)) return std::string(currency);
  }
  return "play money";
}

std::int64_t time_in(std::string_view text) {
  constexpr std::size_t year_length = 4;
  constexpr int parts = 6;
  constexpr int parts_of_date = 3;
  for (std::size_t at = text.find("20"); at != nowhere; at = text.find("20", at + 1)) {
    const std::string_view rest = text.substr(at);
    const bool follows_digit = at > 0 && digits.find(text[at - 1]) != nowhere;
    if (follows_digit || rest.find_first_not_of(digits) != year_length) continue;
    const std::vector<std::string_view> numbers = split_words(rest, "/-: TZ.");
    std::int64_t time = 0;
    int part = 0;
    for (; part < parts && part < std::ssize(numbers); ++part) {
      const std::optional<std::int64_t> number = parse_integer(numbers[part]);
      if (!number || *number < 0 || (part > 0 && *number > 99)) break;
      time = 100 * time + *number;
    }
    if (part < parts_of_date) continue;
    for (; part < parts; ++part) time *= 100;
    return time;
  }
  return 0;
}

Structure structure_in(std::string_view heading) {
  const std::string text = to_lower(heading);
  if (mentions(text, "no limit") || mentions(text, "no-limit")) return Structure::no_limit;
  if (mentions(text, "pot limit") || mentions(text, "pot-limit")) return Structure::pot_limit;
  return mentions(text, " limit") ? Structure::limit : Structure::no_limit;
}

std::string other_game_in(std::string_view heading) {
  const std::string text = to_lower(heading);
  if (mentions(text, "6+ hold") || mentions(text, "short deck") || mentions(text, "shortdeck")) return "short deck";
  if (mentions(text, "hold'em") || mentions(text, "holdem") || mentions(text, "hold em")) return "";
  if (mentions(text, "omaha") || mentions(text, "plo")) return "Omaha";
  if (mentions(text, "stud") || mentions(text, "razz")) return "stud";
  return "another one";
}

}  // namespace alphapo::inline data
