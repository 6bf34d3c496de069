#pragma once

#include "alphapo/base/detail/line_reader.h"
#include "alphapo/data/hand_history.h"

namespace alphapo::inline data {

using HandVisitor = std::function<void(const RecordedHand&)>;

/// The most text that one hand may take. Our writer keeps to it, as our readers do.
inline constexpr std::size_t max_hand_bytes = 1 << 24;

/// Both begin at the reader's current line. `max_raises` is for the limit hands of PHH that state none.
HistorySummary read_acpc_log(LineReader& reader, const Rules& rules, const HandVisitor& on_hand);
HistorySummary read_phh(LineReader& reader, const std::vector<int>& max_raises, const HandVisitor& on_hand);

/// Throws unless there is one for each seat.
void require_names(const PlayedHand& hand, std::span<const std::string> names);

/// A name without the characters that separate a log's fields.
std::string acpc_name(std::string name);
std::string format_acpc_state(const PlayedHand& hand, std::span<const std::string> names);

/// The seat that PHH has open the betting: the one after the last of the largest blinds.
int phh_first_seat(const std::vector<int>& blinds);
/// The stack that stands in for an endless one, which not every reader of PHH takes.
inline int phh_endless_stack(const Rules& rules) { return 2 * rules.largest_loss(); }
/// The words before and after the amount, in our note on a raise that is written as a call.
inline constexpr std::string_view phh_raise_note_start = "# raised to ";
inline constexpr std::string_view phh_raise_note_end = ", which nobody could call";
/// PokerKit deals one board only, so the deals of a further one are comments that begin like this.
inline constexpr std::string_view phh_again_note = "# again: ";
/// Throws unless PHH can express the game.
void require_phh_variant(const Rules& rules);

}  // namespace alphapo::inline data
