#pragma once

#include "alphapo/eval/audit/blunder_kinds.h"

namespace alphapo::inline eval {

/// Tries about `situations` of one kind on the table's bot; none if the game has no such situations. A rate that is
/// no higher than tolerated stands out with a chance of at most `false_alarm`.
BlunderRate measure_blunder(const BlunderKind& kind, const AuditTable& table, std::int64_t situations,
                            double false_alarm, std::uint64_t seed, const Execution& execution);

}  // namespace alphapo::inline eval
