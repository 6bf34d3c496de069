#pragma once

#include "alphapo/base/detail/line_reader.h"
#include "alphapo/data/hand_history.h"

namespace alphapo::inline data {

using HandVisitor = std::function<void(const RecordedHand&)>;

/// Both begin at the reader's current line.
HistorySummary read_acpc_log(LineReader& reader, const Rules& rules, const HandVisitor& on_hand);
HistorySummary read_phh(LineReader& reader, const HandVisitor& on_hand);

/// Throws unless there is one for each seat.
void require_names(const PlayedHand& hand, std::span<const std::string> names);

/// A name without the characters that separate a log's fields.
std::string acpc_name(std::string name);
std::string format_acpc_state(const PlayedHand& hand, std::span<const std::string> names);

/// The seat that PHH has open the betting: the one after the last of the largest blinds.
int phh_first_seat(const std::vector<int>& blinds);
/// Throws unless PHH can express the game.
void require_phh_variant(const Rules& rules);

}  // namespace alphapo::inline data
