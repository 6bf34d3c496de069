#pragma once

#include <span>
#include <vector>

#include "alphapo/bot/bot.h"
#include "alphapo/eval/response/last_street.h"

namespace alphapo::inline eval {

/// Replaces `nodes` with the betting that follows `starts`, which are up to eight lines at the start of the last
/// street, one for each lane. The bot is asked about each of its decisions in each of them.
void build_last_street(std::span<const Betting> starts, int responder, const RangePolicy& policy,
                       std::vector<LastStreet::Node>& nodes);

}  // namespace alphapo::inline eval
