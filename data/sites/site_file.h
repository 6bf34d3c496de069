#pragma once

#include <unordered_set>

#include "alphapo/data/history/history_formats.h"

namespace alphapo::inline data {

struct SiteFormat;
/// A number for each hand that has been read.
using SeenHands = std::unordered_set<std::uint64_t>;

/// The format whose hands start with such a line, if any.
const SiteFormat* site_format_of(std::string_view line);

/// Begins at the reader's current line. Sites that write text may follow each other in one file.
HistorySummary read_site_file(LineReader& reader, const SiteFormat& format, SeenHands& seen,
                              const HandVisitor& on_hand);

}  // namespace alphapo::inline data
