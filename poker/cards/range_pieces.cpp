#include "alphapo/poker/cards/range_pieces.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"
#include "alphapo/poker/starting_hand.h"

namespace alphapo::inline poker {
namespace {

/// Such as AK, AKs or 77.
struct Pattern {
  int high = 0;
  int low = 0;
  char suits = ' ';  ///< 's', 'o' or ' ' for both

  std::string name() const { return std::string(trim(std::string{rank_letters[high], rank_letters[low], suits})); }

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
  if (!found) fail("{}", piece_examples);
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
Holes top_hands(double percent) {
  std::array<int, starting_hand_count> order{};
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater(), [](int hand) { return preflop_chances(hand).equity(); });
  Holes found;
  for (const int hand : order) {
    const Holes next = pattern(to_lower(starting_hand_name(hand))).holes();
    if (found.any() && static_cast<double>(2 * found.count() + next.count()) / 2 > percent / 100 * hole_count) break;
    found |= next;
  }
  return found;
}

/// "15%" is the best hands, and "10-20%" or "10%-20%" those of the best 20% that are not in the best 10%.
Holes share_of_hands(std::string text) {
  std::erase(text, '%');
  const std::size_t dash = text.find('-');
  const std::optional<double> from = dash == std::string::npos ? 0 : parse_number(text.substr(0, dash));
  const std::optional<double> to = parse_number(dash == std::string::npos ? text : text.substr(dash + 1));
  if (!to || *to <= 0 || *to > 100) fail("a share of hands must be above 0% and at most 100%");
  if (!from || *from >= *to) fail("a band of hands runs from the smaller share to the larger, as in 10-20%");
  const Holes found = *from > 0 ? top_hands(*to) & ~top_hands(*from) : top_hands(*to);
  if (found.none()) fail("this band is too narrow to hold a whole starting hand");
  return found;
}

}  // namespace

std::optional<int> try_two_cards(std::string_view text) {
  // An exception costs more than a small equity, so the usual pieces of a range do not get that far.
  const bool is_too_short = text.size() < std::string_view("AsKd").size();
  if (is_too_short || text == "random" || text.find_first_of("+%:") != std::string_view::npos) return std::nullopt;
  try {
    const CardSet cards = parse_card_set(text);
    if (cards.size() == 2) return hole_index(cards);
  } catch (const Error&) {  // it is something else, and the caller says what
  }
  return std::nullopt;
}

Holes holes_of(std::string_view text) {
  if (text == "random" || text == "any" || text == "*") return Holes().set();
  if (text.ends_with('%')) return share_of_hands(std::string(text));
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
  fail("{}", piece_examples);
}

std::optional<std::string> note_on_connectors(std::string_view piece) {
  const std::optional<Pattern> from =
      piece.ends_with('+') ? try_pattern(std::string(piece.substr(0, piece.size() - 1))) : std::nullopt;
  constexpr int ace = rank_count - 1;
  if (!from || from->high != from->low + 1 || from->high == ace) return std::nullopt;
  return fmt::format("{0}+ raises the kicker only, so it is just {0}; for the run of connectors, write {0}-{1}",
                     from->name(), Pattern{ace, ace - 1, from->suits}.name());
}

}  // namespace alphapo::inline poker
