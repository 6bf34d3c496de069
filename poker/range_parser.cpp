#include <algorithm>
#include <bitset>
#include <numeric>
#include <optional>

#include "alphapo/base/internal/fail.h"
#include "alphapo/base/internal/text.h"
#include "alphapo/poker/range.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo {
namespace {

using Holes = std::bitset<hole_count>;

constexpr std::size_t max_range_bytes = 1 << 16;
constexpr std::string_view separators = " \t\r\n,;";
constexpr std::string_view examples =
    "write pieces such as AhKh, QQ, AK, AKs, AJo+, 77+, 99-22, T9s-65s, 15% or random";

/// Such as AK, AKs or 77.
struct Pattern {
  int high = 0;
  int low = 0;
  char suits = ' ';  ///< 's', 'o' or ' ' for both

  Holes holes() const {
    Holes found;
    for (int a = 0; a < suit_count; ++a) {
      for (int b = 0; b < suit_count; ++b) {
        if (suits != (a == b ? 'o' : 's') && (high != low || a != b))
          found.set(hole_index(Card(high, a), Card(low, b)));
      }
    }
    return found;
  }
};

std::optional<Pattern> try_pattern(std::string text) {
  for (std::size_t ten = text.find("10"); ten != std::string::npos; ten = text.find("10")) text.replace(ten, 2, "t");
  if (text.size() != 2 && (text.size() != 3 || (text[2] != 's' && text[2] != 'o'))) return std::nullopt;
  const std::string letters = to_lower(rank_letters);
  const std::size_t first = letters.find(text[0]), second = letters.find(text[1]);
  if (first == std::string::npos || second == std::string::npos) return std::nullopt;
  if (first == second && text.size() == 3) fail("a pair takes no 's' or 'o'");
  return Pattern{static_cast<int>(std::max(first, second)), static_cast<int>(std::min(first, second)),
                 text.size() == 3 ? text[2] : ' '};
}

Pattern pattern(std::string_view text) {
  const std::optional<Pattern> found = try_pattern(std::string(text));
  if (!found) fail("{}", examples);
  return *found;
}

/// The patterns from one to the other: along the kicker, or with both ranks moving together.
Holes run_between(Pattern from, Pattern to) {
  if (from.low > to.low) std::swap(from, to);
  const bool parallel = from.high - from.low == to.high - to.low;
  if (from.suits != to.suits || (!parallel && (from.high != to.high || to.high == to.low))) {
    fail("the two ends of a run must be alike, as in 99-22, A5s-A2s or T9s-65s");
  }
  Holes found;
  for (; from.low <= to.low; ++from.low, from.high += parallel ? 1 : 0) found |= from.holes();
  return found;
}

/// The best whole starting hands, by equity against a random hand, whose share of all hands is nearest to `percent`.
Holes top_hands(std::string_view percent_text) {
  const std::optional<double> percent = parse_number(percent_text);
  if (!percent || *percent <= 0 || *percent > 100) fail("a share of hands must be above 0% and at most 100%");
  std::array<int, starting_hand_count> order{};
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater(), [](int hand) { return preflop_chances(hand).equity(); });
  Holes found;
  for (const int hand : order) {
    const Holes next = pattern(to_lower(starting_hand_name(hand))).holes();
    if (found.any() && static_cast<double>(2 * found.count() + next.count()) / 2 > *percent / 100 * hole_count) break;
    found |= next;
  }
  return found;
}

std::optional<int> try_two_cards(std::string_view text) {
  try {
    const CardSet cards = parse_card_set(text);
    if (cards.size() == 2) return hole_index(cards);
  } catch (const Error&) {  // it is something else, and the caller says what
  }
  return std::nullopt;
}

Holes holes_of(std::string_view text) {
  if (text == "random" || text == "any" || text == "*") return Holes().set();
  if (text.ends_with('%')) return top_hands(text.substr(0, text.size() - 1));
  if (text.ends_with('+')) {
    const Pattern from = pattern(text.substr(0, text.size() - 1));
    return run_between(from, from.high == from.low ? Pattern{rank_count - 1, rank_count - 1}
                                                   : Pattern{from.high, from.high - 1, from.suits});
  }
  if (const std::size_t dash = text.find('-'); dash != std::string_view::npos) {
    return run_between(pattern(text.substr(0, dash)), pattern(text.substr(dash + 1)));
  }
  if (const std::optional<Pattern> plain = try_pattern(std::string(text))) return plain->holes();
  if (const std::optional<int> hole = try_two_cards(text)) return Holes().set(*hole);
  if (text.size() == 4 && text.substr(0, 2) == text.substr(2)) parse_cards(text);  // names the repeated card
  fail("{}", examples);
}

double weight_of(std::string_view text) {
  const bool percent = text.ends_with('%');
  const std::optional<double> number = parse_number(text.substr(0, text.size() - (percent ? 1 : 0)));
  const double weight = number.value_or(-1) / (percent ? 100 : 1);
  if (weight > 1 || (weight < 1e-12 && weight != 0)) fail("a weight is a number from 0 to 1, as in QQ:0.25");
  return weight;
}

/// Where the piece that starts at `begin` ends. Spaces around a dash or a colon, or before a plus, stay inside it.
std::size_t end_of_piece(std::string_view text, std::size_t begin) {
  for (std::size_t end = begin;;) {
    end = std::min(text.find_first_of(separators, end), text.size());
    const std::size_t next = text.find_first_not_of(' ', end);
    if (next == end || next == std::string_view::npos) return end;
    if (text[end - 1] != '-' && text[end - 1] != ':' &&
        std::string_view("-:+%").find(text[next]) == std::string_view::npos)
      return end;
    end = next;
  }
}

std::string pointing_at(std::string_view text, std::size_t begin, std::size_t end) {
  constexpr std::size_t context = 30;
  const auto columns = [](std::string_view part) {
    return std::ranges::count_if(part, [](char c) { return (c & 0xc0) != 0x80; });
  };
  const std::size_t first = begin > context ? begin - context : 0, length = std::min(end - begin, context);
  std::string shown(text.substr(first, begin - first + length + context));
  std::ranges::replace_if(
      shown, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  return fmt::format("\n  {}\n  {}{}", shown, std::string(columns(text.substr(first, begin - first)), ' '),
                     std::string(columns(text.substr(begin, length)), '^'));
}

}  // namespace

Range parse_range(std::string_view written) {
  if (written.size() > max_range_bytes)
    fail("the range is longer than the limit of {} bytes", with_commas(max_range_bytes));
  if (const std::optional<int> hole = try_two_cards(written)) return Range::only(all_holes[*hole].cards());
  const std::string text = plain_punctuation(written);
  std::size_t begin = text.find_first_not_of(separators);
  if (begin == std::string::npos) fail("the range is empty: {}", examples);

  Range range;
  while (begin != std::string::npos) {
    const std::size_t end = end_of_piece(text, begin);
    std::string piece = to_lower(text.substr(begin, end - begin));
    std::erase(piece, ' ');
    try {
      const std::size_t colon = piece.find(':');
      const Holes holes = holes_of(piece.substr(0, colon));
      const double weight = colon == std::string::npos ? 1 : weight_of(piece.substr(colon + 1));
      if (weight == 0 && end + 1 < text.size() && text[end] == ',' && piece.ends_with(":0") && text[end + 1] >= '0' &&
          text[end + 1] <= '9') {
        fail("a weight takes a decimal point, as in QQ:0.25; after a weight of 0, put a space behind the comma");
      }
      for (int hole = 0; hole < hole_count; ++hole) range.weights[hole] = holes[hole] ? weight : range.weights[hole];
    } catch (const Error& error) {
      fail("cannot read {} in the range: {}{}", in_quotes(text.substr(begin, end - begin)), error.what(),
           pointing_at(text, begin, end));
    }
    begin = text.find_first_not_of(separators, end);
  }
  return range;
}

}  // namespace alphapo
