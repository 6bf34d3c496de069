#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "alphapo/poker/betting.h"
#include "alphapo/poker/hole.h"

/// How an opponent acts with hands of each strength: the likelihood in the `beliefs` bot's use of Bayes' rule.
namespace alphapo::inline bot::action_model {

inline constexpr int levels = 8;
inline constexpr int pressures = 3;  // nothing to call, one bet, more
inline constexpr std::size_t size = all_actions.size() * levels * pressures * max_streets;

using Strengths = std::array<std::uint8_t, hole_count>;
using ByLevel = std::array<double, levels>;

/// Each hand's level on a board, by the share of hands that it now beats; before the flop, by its equity.
/// The levels are narrower at the top, where most betting happens.
Strengths strengths_on(CardSet board);

/// The chance of `action` at each level: the counts, on top of a few imagined hands of a straightforward player.
ByLevel likelihood(std::span<const double> counts, const Betting& state, Action action);

/// Counts one action, spread over the levels by `shares`.
void count(std::span<double> counts, const Betting& state, Action action, const ByLevel& shares);

}  // namespace alphapo::inline bot::action_model
