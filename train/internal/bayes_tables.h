#pragma once

#include <cstdint>

#include "alphapo/base/execution.h"
#include "alphapo/model/internal/bayes_network.h"

namespace alphapo {

inline constexpr std::int64_t max_bayes_deals = 4'000'000'000;

/// The card tables of the `bayes` bot, counted over random deals.
BayesNetwork count_bayes_tables(std::int64_t deals, std::uint64_t seed, const Execution& execution = {});

}  // namespace alphapo
