#pragma once

#include <optional>

#include "alphapo/poker/deal.h"

namespace alphapo::inline eval {

/// The street on which the betting of a hand ended, if players were all-in with streets to come.
std::optional<int> all_in_street(const Betting& betting);

/// Whether the cards of everyone who has not folded are known.
bool knows_all_contenders(const PlayedHand& hand);

}  // namespace alphapo::inline eval
