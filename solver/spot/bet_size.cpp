#include "alphapo/solver/bet_size.h"

#include <array>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/solver/spot/stored_sizes.h"

namespace alphapo {
namespace {

using Kind = BetSize::Kind;

constexpr std::string_view size_separators = ",; \t";

constexpr std::string_view ways_to_write = "write 50%, 2.5x, 20, e, min or allin";

/// Any size but a geometric one.
BetSize parse_plain_size(std::string_view piece) {
  if (piece == "allin" || piece == "all-in" || piece == "a") return {Kind::all_in};
  if (piece == "min") return {Kind::least};

  const Kind kind = piece.ends_with('%') ? Kind::pot_share : piece.ends_with('x') ? Kind::multiple : Kind::chips;
  const bool is_bare = kind == Kind::chips && !piece.ends_with('c');
  const std::optional<double> number = parse_number(is_bare ? piece : piece.substr(0, piece.size() - 1));
  if (!number) fail("{} is not a size: {}", in_quotes(piece), ways_to_write);
  if (*number <= 0) fail("a size must be above 0, and {} is not", in_quotes(piece));
  if (kind == Kind::multiple && *number <= 1) fail("{} is no raise: the multiple must be above 1", in_quotes(piece));
  if (is_bare && *number < 1) {
    fail("{} is less than a chip: a share of the pot is written with a % sign, and an amount as {}c", in_quotes(piece),
         *number);
  }
  return {kind, kind == Kind::pot_share ? *number / 100 : *number};
}

BetSize parse_geometric_size(std::string_view piece) {
  constexpr int most_streets = 100;
  const std::string_view streets = piece.substr(0, piece.find('e'));
  const std::string_view limit = piece.substr(streets.size() + 1);
  const bool is_exponent = !limit.empty() && (!limit.ends_with('%') || limit[0] == '+' || limit[0] == '-');
  if (is_exponent || std::ranges::count(piece, 'e') > 1)
    fail("{} is not a size: a number takes no exponent, and a geometric size reads e, 2e or 3e200%", in_quotes(piece));
  const std::optional<std::int64_t> count = streets.empty() ? 0 : parse_integer(streets);
  if (!count || *count > most_streets || (*count < 1 && !streets.empty()))
    fail("{} is not a size: the number before the e counts the streets, from 1 to {}", in_quotes(piece), most_streets);
  return {Kind::geometric, static_cast<double>(*count), limit.empty() ? 0 : parse_plain_size(limit).amount};
}

BetSize parse_size(std::string_view piece) {
  const bool is_numeric = piece.find_first_not_of("0123456789.+-e%xc") == std::string_view::npos;
  return is_numeric && piece.find('e') != std::string_view::npos ? parse_geometric_size(piece)
                                                                 : parse_plain_size(piece);
}

BetSizes parse_list(std::string_view text, BetSize (*parse)(std::string_view)) {
  if (trim(text) == "none") return {};
  BetSizes sizes;
  for (const std::string_view piece : split_words(text, size_separators)) {
    if (sizes.size() == max_bet_sizes) fail("a list has at most {} sizes", max_bet_sizes);
    sizes.push_back(parse(piece));
  }
  if (sizes.empty()) fail("the list of sizes is empty; write 'none' if that is meant");
  return sizes;
}

/// Each bet and its call multiply the pot by the same factor, and the last one leaves nothing behind.
double geometric_share(const BetSize& size, const Betting& betting) {
  const int seat = betting.to_act();
  const int called = betting.staked(seat) + betting.to_call();
  int deepest_rival = 0;
  for (int other = 0; other < betting.seats(); ++other) {
    if (other != seat && betting.is_in(other))
      deepest_rival = std::max(deepest_rival, betting.staked(other) + betting.stack(other));
  }
  const double behind = std::min(betting.staked(seat) + betting.stack(seat), deepest_rival) - called;
  const double pot = betting.pot() + betting.to_call();
  const double streets = size.amount > 0 ? size.amount : betting.rules().street_count() - betting.street();
  const double share = (std::pow(1 + 2 * std::max(behind, 0.0) / pot, 1 / streets) - 1) / 2;
  return size.most > 0 ? std::min(share, size.most) : share;
}

/// "1,500" is more likely one amount than a bet of one chip beside a bet of 500.
void refuse_thousands(std::string_view text) {
  const auto is_digits = [](std::string_view part) { return part.find_first_not_of("0123456789") == part.npos; };
  const std::vector<std::string_view> pieces = split(text, ",");
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    const std::string_view before = trim(pieces[i - 1]);
    const bool is_group = pieces[i].size() == 3 && is_digits(pieces[i]) && !before.empty() && is_digits(before);
    if (is_group && (before.size() == 1 || pieces[i][0] == '0'))
      fail("'{0},{1}' could be one size or two: write {0}{1}, or put a space after the comma", before, pieces[i]);
  }
}

/// The shortest text without an exponent that reads back as the same number.
std::string in_digits(double number) {
  std::array<char, 400> digits{};  // a double's point is at most 324 places from its digits
  const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed);
  return {digits.data(), written.ptr};
}

/// A hundred times 0.07 is not quite 7, so the last digits are dropped.
double percentage_of(double share) { return parse_number(fmt::format("{:.15g}", 100 * share)).value_or(100 * share); }

std::string text_of(const BetSize& size) {
  switch (size.kind) {
    case Kind::pot_share: return in_digits(percentage_of(size.amount)) + "%";
    case Kind::multiple: return in_digits(size.amount) + "x";
    case Kind::chips: return in_digits(size.amount) + (size.amount < 1 ? "c" : "");
    case Kind::geometric:
      return (size.amount > 0 ? in_digits(size.amount) : "") + "e" +
             (size.most > 0 ? in_digits(percentage_of(size.most)) + "%" : "");
    case Kind::least: return "min";
    case Kind::all_in: break;
  }
  return "allin";
}

}  // namespace

int BetSize::total_in(const Betting& betting) const {
  const LegalMoves legal = betting.legal();
  const auto nearest = [&](double total) {
    return static_cast<int>(std::clamp<double>(std::round(total), legal.min_raise_to, legal.max_raise_to));
  };
  const int called = betting.staked(betting.to_act()) + legal.call;
  switch (kind) {
    case Kind::pot_share: return betting.raise_to_share_of_pot(amount);
    case Kind::multiple: return nearest(betting.street_base() + amount * (called - betting.street_base()));
    case Kind::chips: return nearest(called + amount);
    case Kind::geometric: return betting.raise_to_share_of_pot(geometric_share(*this, betting));
    case Kind::least: return legal.min_raise_to;
    case Kind::all_in: break;
  }
  return legal.max_raise_to;
}

BetSizes solver::parse_stored_sizes(std::string_view text) { return parse_list(text, parse_plain_size); }

BetSizes parse_bet_sizes(std::string_view text) {
  const std::string plain = to_lower(plain_punctuation(text));
  refuse_thousands(plain);
  return parse_list(plain, parse_size);
}

std::string to_string(const BetSizes& sizes) {
  std::vector<std::string> pieces(sizes.size());
  std::ranges::transform(sizes, pieces.begin(), text_of);
  return pieces.empty() ? "none" : join(pieces, ", ");
}

}  // namespace alphapo
