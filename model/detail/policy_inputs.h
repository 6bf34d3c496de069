#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "alphapo/model/detail/input_writer.h"
#include "alphapo/poker/deal.h"

/// What a policy network reads: first the inputs of the cards, and then those of the betting. Every game has the same
/// list. Stored networks depend on it, so a change here needs a new version of their format.
namespace alphapo::inline model {

/// What a player makes of its own cards and the board. These stay the same for a whole street.
void write_card_inputs(InputWriter& inputs, const Rules& rules, CardSet hole, const CardList& board);
/// The places among them of the paper's F, and of the hand's equity against one random hand.
inline constexpr int first_class_input = 0;
inline constexpr int equity_input = class_count;
/// How many of them, from the first, say how good the hand is and may become.
inline constexpr int outlook_input_count = 41;

/// The public state, as the seat to act sees it.
void write_betting_inputs(InputWriter& inputs, const Betting& betting);

/// For each of `holes`, a number that it shares with the hands that are sure to have the same card inputs, because they
/// differ only in suits that can no longer make a flush.
std::vector<std::uint64_t> card_input_keys(const Rules& rules, std::span<const CardSet> holes, CardSet board);

}  // namespace alphapo::inline model
