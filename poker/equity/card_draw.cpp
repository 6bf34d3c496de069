#include "alphapo/poker/equity/card_draw.h"

#include <algorithm>
#include <cassert>

#include "alphapo/poker/detail/combinations.h"

namespace alphapo::inline poker {
namespace {

/// A random word is a fraction, and its first digits in base n are draws from n choices. Three digits in base 1,326 at
/// most use 31 of its 64 bits, so the chance of any three draws is right to one part in 2^32.
constexpr std::size_t draws_per_word = 3;

/// Takes the first digit off `fraction`.
std::size_t take_digit(std::uint64_t& fraction, std::uint64_t base) {
  __extension__ using Wide = unsigned __int128;
  const auto digit = static_cast<std::size_t>((Wide{fraction} * base) >> 64);
  fraction *= base;
  return digit;
}

}  // namespace

CardDraw::CardDraw(const HoleList& hands) {
  assert(!hands.empty() && hands.size() <= hole_count);
  for (const WeightedHole& hand : hands) choices_.push_back(hand.cards);
  const auto weighs_as_first = [&](const WeightedHole& hand) { return hand.weight == hands[0].weight; };
  if (!std::ranges::all_of(hands, weighs_as_first)) share_out_cells(hands);
}

CardDraw::CardDraw(CardSet deck, int size) {
  assert(size == 1 || size == 2);
  for_each_combination(deck, size, [&](CardSet cards) { choices_.push_back(cards); });
}

/// Every hand starts with a cell of its own. One that is too light to fill it takes the rest from a heavy hand.
void CardDraw::share_out_cells(const HoleList& hands) {
  double total = 0;
  for (const WeightedHole& hand : hands) total += hand.weight;
  std::vector<std::size_t> light;
  std::vector<std::size_t> heavy;
  for (const WeightedHole& hand : hands) {
    const double share = hand.weight * static_cast<double>(hands.size()) / total;
    (share < 1 ? light : heavy).push_back(cells_.size());
    cells_.push_back({share, {hand.cards, hand.cards}});
  }
  while (!light.empty() && !heavy.empty()) {
    Cell& filled = cells_[light.back()];
    Cell& donor = cells_[heavy.back()];
    light.pop_back();
    filled.hands[1] = donor.hands[0];
    donor.share -= 1 - filled.share;
    if (donor.share >= 1) continue;
    light.push_back(heavy.back());
    heavy.pop_back();
  }
}

void CardDraw::fill(Rng& rng, std::span<CardSet> drawn) const {
  if (choices_.size() == 1) {
    std::ranges::fill(drawn, choices_[0]);
  } else if (cells_.empty()) {
    fill_evenly(rng, drawn);
  } else {
    fill_by_weight(rng, drawn);
  }
}

void CardDraw::fill_evenly(Rng& stream, std::span<CardSet> drawn) const {
  Rng rng = stream;  // a copy that no store to `drawn` can touch stays in a register
  const std::span<const CardSet> choices = choices_;
  std::size_t done = 0;
  for (; done + draws_per_word <= drawn.size(); done += draws_per_word) {
    std::uint64_t fraction = rng.next();
    for (std::size_t i = 0; i < draws_per_word; ++i) drawn[done + i] = choices[take_digit(fraction, choices.size())];
  }
  for (; done < drawn.size(); ++done) drawn[done] = choices[rng.below(choices.size())];
  stream = rng;
}

void CardDraw::fill_by_weight(Rng& rng, std::span<CardSet> drawn) const {
  for (CardSet& cards : drawn) {
    const double spot = rng.uniform() * static_cast<double>(cells_.size());
    const int cell = static_cast<int>(spot);
    cards = cells_[cell].hands[spot - cell < cells_[cell].share ? 0 : 1];
  }
}

}  // namespace alphapo::inline poker
