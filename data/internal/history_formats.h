#pragma once

#include "alphapo/base/detail/line_reader.h"
#include "alphapo/data/hand_history.h"

namespace alphapo {

using HandVisitor = std::function<void(const LoggedHand&)>;

/// Both begin at the reader's current line.
HistorySummary read_acpc_log(LineReader& reader, const Rules& rules, const HandVisitor& on_hand);
HistorySummary read_phh(LineReader& reader, const HandVisitor& on_hand);

/// A name without the characters that separate a log's fields.
std::string acpc_name(std::string name);
std::string format_acpc_state(const HandRecord& hand, const SeatNames& names);

/// Throws unless PHH can express the game.
void require_phh_variant(const Rules& rules);

}  // namespace alphapo
