#pragma once

#include <functional>
#include <span>

#include "alphapo/data/results/hand_reading.h"
#include "alphapo/data/sites/site_hand.h"

/// Each reader takes the trimmed lines of one hand, without the empty ones, and throws if it cannot make them out.
namespace alphapo::inline data {

using HandLines = std::span<const std::string_view>;
using SiteHandVisitor = std::function<HandReading(const SiteHand&)>;

/// PokerStars, GGPoker, and the converters that write as they do.
bool starts_stars_hand(std::string_view line);
SiteHand read_stars_hand(HandLines lines);

/// Ignition, Bovada and Bodog.
bool starts_ignition_hand(std::string_view line);
SiteHand read_ignition_hand(HandLines lines);

/// The Open Hand History standard. `text` is one JSON object. The hand points into what is parsed, and so is only lent.
HandReading read_open_hand(std::string_view text, const SiteHandVisitor& visit);

/// Replays the hand by our rules, and adds up what the site says that each player put in and got back.
HandReading settle_site_hand(const SiteHand& hand);

}  // namespace alphapo::inline data
