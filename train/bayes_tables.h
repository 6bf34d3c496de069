#pragma once

#include <cstdint>
#include <string>

#include "alphapo/base/execution.h"

namespace alphapo {

inline constexpr std::int64_t max_bayes_deals = 4'000'000'000;

/// Counts the card tables of the `bayes` bot over random deals, and writes a file for its parameter `tables`.
void write_bayes_tables(const std::string& path, std::int64_t deals, std::uint64_t seed,
                        const Execution& execution = {});

}  // namespace alphapo
