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

BetSize parse_size(std::string_view piece) {
  if (piece == "allin" || piece == "all-in") return {Kind::all_in};
  if (piece == "min") return {Kind::least};

  const Kind kind = piece.ends_with('%') ? Kind::pot_share : piece.ends_with('x') ? Kind::multiple : Kind::chips;
  const std::optional<double> number = parse_number(kind == Kind::chips ? piece : piece.substr(0, piece.size() - 1));
  if (!number) fail("{} is not a size: write 50%, 2.5x, 20, min or allin", in_quotes(piece));
  if (*number <= 0) fail("a size must be above 0, and {} is not", in_quotes(piece));
  if (kind == Kind::multiple && *number <= 1) fail("{} is no raise: the multiple must be above 1", in_quotes(piece));
  if (kind == Kind::chips && *number != std::floor(*number))
    fail("{} is not a whole number of chips; a share of the pot is written with a % sign", in_quotes(piece));
  return {kind, kind == Kind::pot_share ? *number / 100 : *number};
}

/// To other solvers "3e200%" is three equal bets of at most twice the pot, so it must not pass for a number.
void refuse_exponent(std::string_view piece) {
  const bool is_numeric = piece.find_first_not_of("0123456789.+-e%x") == std::string_view::npos;
  if (is_numeric && piece.find('e') != std::string_view::npos)
    fail(
        "{} is not a size: there are no geometric sizes, and a number takes no exponent; write 50%, 2.5x, 20, min or "
        "allin",
        in_quotes(piece));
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
    case Kind::chips: return in_digits(size.amount);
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
    case Kind::least: return legal.min_raise_to;
    case Kind::all_in: break;
  }
  return legal.max_raise_to;
}

BetSizes solver::parse_stored_sizes(std::string_view text) {
  if (trim(text) == "none") return {};
  BetSizes sizes;
  for (const std::string_view piece : split_words(text, size_separators)) {
    if (sizes.size() == max_bet_sizes) fail("a list has at most {} sizes", max_bet_sizes);
    sizes.push_back(parse_size(piece));
  }
  if (sizes.empty()) fail("the list of sizes is empty; write 'none' if that is meant");
  return sizes;
}

BetSizes parse_bet_sizes(std::string_view text) {
  const std::string plain = to_lower(plain_punctuation(text));
  refuse_thousands(plain);
  for (const std::string_view piece : split_words(plain, size_separators)) refuse_exponent(piece);
  return parse_stored_sizes(plain);
}

std::string to_string(const BetSizes& sizes) {
  std::vector<std::string> pieces(sizes.size());
  std::ranges::transform(sizes, pieces.begin(), text_of);
  return pieces.empty() ? "none" : join(pieces, ", ");
}

}  // namespace alphapo
