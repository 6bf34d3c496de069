#pragma once

#include <vector>

#include "alphapo/eval/audit.h"

namespace alphapo::inline eval {

/// Plays every probe at every table, and adds each match to `matches` as it ends. Where no probe wins, any match
/// stands out with a chance of at most `false_alarm` in all.
///
/// A few probes that won by too little to be sure get a longer match on new deals, which replaces their first. It is
/// one of few comparisons, and its deals had no part in choosing it, so it can show a far smaller leak.
void play_probes(const std::vector<AuditTable>& tables, std::int64_t hands, double false_alarm, std::uint64_t seed,
                 const Execution& execution, std::vector<ProbeMatch>& matches);

}  // namespace alphapo::inline eval
