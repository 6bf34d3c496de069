#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "alphapo/bot/bot.h"

namespace alphapo {

/// One simple trick, which a sound bot does not lose to.
struct ProbeStyle {
  std::string name;
  std::string summary;  ///< such as "goes all-in with every hand"
};

/// The styles that differ from each other in this game. Those that choose a size need pot-limit or no-limit.
std::vector<ProbeStyle> probe_styles(const Rules& rules);

/// A fixed policy for any game and any table. Throws if the style is unknown.
std::unique_ptr<Bot> make_probe_bot(std::string_view style);

}  // namespace alphapo
