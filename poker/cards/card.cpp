#include "alphapo/poker/card.h"

#include <algorithm>
#include <optional>

#include "alphapo/base/detail/fail.h"
#include "alphapo/base/detail/text.h"

namespace alphapo {
namespace {

constexpr std::string_view card_separators = " \t\r\n,;-/[]()'\"";

std::optional<int> take_rank(std::string_view& text) {
  const bool ten = text.starts_with("10");
  const std::size_t rank = std::string_view("23456789tjqka").find(ten ? 't' : text[0]);
  if (rank == std::string_view::npos) return std::nullopt;
  text.remove_prefix(ten ? 2 : 1);
  return static_cast<int>(rank);
}

std::optional<int> take_suit(std::string_view& text) {
  static constexpr std::array<std::string_view, 12> spellings{"c", "d", "h", "s", "♣", "♦",
                                                              "♥", "♠", "♧", "♢", "♡", "♤"};
  for (std::size_t i = 0; i < spellings.size(); ++i) {
    if (text.starts_with(spellings[i])) {
      text.remove_prefix(spellings[i].size());
      return static_cast<int>(i) % suit_count;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Card> CardSet::sorted() const {
  std::vector<Card> cards;
  cards.reserve(size());
  for (const Card card : *this) cards.push_back(card);
  std::sort(cards.begin(), cards.end());
  return cards;
}

std::vector<Card> parse_cards(std::string_view text) {
  const std::string plain = plain_punctuation(text);
  std::vector<Card> cards;
  for (const std::string_view word : split_words(plain, card_separators)) {
    const std::string lower = to_lower(word);
    for (std::string_view rest = lower; !rest.empty();) {
      const std::string_view written = word.substr(word.size() - rest.size());
      const std::optional<int> rank = take_rank(rest);
      const std::optional<int> suit = rank ? take_suit(rest) : std::nullopt;
      if (!suit) {
        std::size_t length = written.starts_with("10") ? 3 : 2;
        while (length < written.size() && (written[length] & 0xc0) == 0x80) ++length;
        fail("unknown card {} in {}: a card is a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s)",
             in_quotes(written.substr(0, length)), in_quotes(text));
      }
      const Card card(*rank, *suit);
      if (std::ranges::find(cards, card) != cards.end()) fail("{} is repeated in {}", to_string(card), in_quotes(text));
      cards.push_back(card);
    }
  }
  return cards;
}

CardSet parse_card_set(std::string_view text) { return CardSet(parse_cards(text)); }

void require_disjoint(std::span<const CardSet> sets) {
  CardSet seen;
  for (const CardSet cards : sets) {
    if (seen.intersects(cards))
      fail("{} is repeated: a card can be in one place only", to_string(*(seen & cards).begin()));
    seen |= cards;
  }
}

std::string to_string(Card card) { return {rank_letters[card.rank()], suit_letters[card.suit()]}; }

std::string to_string(std::span<const Card> cards) {
  std::string text;
  for (const Card card : cards) text += to_string(card);
  return text;
}

std::string to_string(CardSet cards) {
  std::vector<Card> order = cards.sorted();
  std::ranges::reverse(order);
  return to_string(order);
}

}  // namespace alphapo
