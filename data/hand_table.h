#pragma once

#include <cstdint>
#include <string>

#include "alphapo/base/execution.h"
#include "alphapo/poker/card.h"

namespace alphapo {

/// The product of the cards' primes, which run from 2 for 2c to 239 for As. Up to eight cards fit.
std::uint64_t prime_key(CardSet cards);

/// Writes all 2,598,960 hands in the order of their keys, as SQLite (.sqlite, .sqlite3 or .db) or CSV (.csv).
/// Returns the number of rows.
std::int64_t write_hand_table(const std::string& path, const Execution& execution = {});

}  // namespace alphapo
