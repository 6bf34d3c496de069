#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/model/detail/input_writer.h"
#include "alphapo/poker/deal.h"

/// What a policy network reads: inputs of the cards, and inputs of the betting. Every game has the same list. Stored
/// networks depend on it, so inputs may only be added at its end, with a new version of their format.
namespace alphapo::inline model {

/// What a player makes of its own cards and the board. These stay the same for a whole street.
void write_card_inputs(InputWriter& inputs, const Rules& rules, CardSet hole, const CardList& board);
std::vector<float> card_inputs_of(const Rules& rules, CardSet hole, const CardList& board);
/// The places among them of the paper's F, and of the hand's equity against one random hand.
inline constexpr int first_class_input = 0;
inline constexpr int equity_input = class_count;
/// How many of them, from the first, say how good the hand is and may become.
inline constexpr int outlook_input_count = 41;

inline constexpr int first_version_card_inputs = 84;
inline constexpr int first_version_inputs = 175;
/// The place among the card inputs of the flag that no hand is better as the cards lie.
inline constexpr int unbeaten_input = first_version_card_inputs;

/// The public state, as the seat to act sees it.
void write_betting_inputs(InputWriter& inputs, const Betting& betting);
std::vector<float> betting_inputs_of(const Betting& betting);

/// What the largest legal raise adds to a call, in pots after that call. Chips that nobody can match do not count.
double largest_raise_in_pots(const Betting& betting);
/// The share of the pot after a call that the call is, likewise.
double price_to_call(const Betting& betting);

/// Adds a network's whole row to `rows`. First come the inputs of version 1, of the cards and then of the betting, and
/// after them those that version 2 added, in the same order. `Item` is a value or a name.
template <typename Item>
void append_inputs(std::vector<Item>& rows, const std::vector<Item>& cards, const std::vector<Item>& betting) {
  const auto added_cards = cards.begin() + first_version_card_inputs;
  const auto added_betting = betting.begin() + (first_version_inputs - first_version_card_inputs);
  rows.insert(rows.end(), cards.begin(), added_cards);
  rows.insert(rows.end(), betting.begin(), added_betting);
  rows.insert(rows.end(), added_cards, cards.end());
  rows.insert(rows.end(), added_betting, betting.end());
}

/// For each of `holes`, a number that it shares with the hands that are sure to have the same card inputs, because they
/// differ only in suits that can no longer make a flush.
std::vector<std::uint64_t> card_input_keys(const Rules& rules, std::span<const CardSet> holes, CardSet board);

}  // namespace alphapo::inline model
