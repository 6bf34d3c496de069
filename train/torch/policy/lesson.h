#pragma once

#include <optional>

#include "alphapo/bot/sized_strategy.h"
#include "alphapo/model/detail/move_menu.h"

namespace alphapo::inline train {

/// What a solved strategy does with a hand before the flop, as chances for the nearest moves of a network's menu. There
/// is none at another table, after the flop, or once the betting has strayed from the strategy's tree.
std::optional<PolicyNetwork::Outputs> lesson_of(const SizedStrategy& teacher, const Betting& betting,
                                                const MoveMenu& menu, CardSet hole);

}  // namespace alphapo::inline train
