#pragma once

#include "alphapo/app/cli/json.h"
#include "alphapo/app/sitting/sitting.h"

namespace alphapo::app {

/// One hand for the page. Until the hand is over, and unless the cards are `open`, it is made from
/// `SeatedHand::visible` alone, so nothing in it depends on the bot's cards.
Json hand_json(const SeatedHand& hand, bool open);

/// The chance of each legal action, under the verb that it has there.
Json choices_json(const Betting& state, const ActionMix& mix);

}  // namespace alphapo::app
