#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "alphapo/base/execution.h"
#include "alphapo/bot/bot.h"

namespace alphapo {

/// What a bot does in one situation.
struct PolicyRow {
  /// Such as "Ks" or "AhKh". In hold'em it is a starting hand such as "AKs" where all its suits are played alike.
  std::string cards;
  CardList board;
  const Betting& betting;
  ActionMix mix;
  RaiseSizes sizes;  ///< empty unless it might raise
};

struct ListingSettings {
  static constexpr std::int64_t most_rows = 5'000'000;

  Rules rules = preset_rules("limit");
  std::optional<int> most_raises;  ///< leaves out the decisions that follow more raises than this on one street
};

struct Listing {
  std::int64_t rows = 0;
  std::int64_t lines = 0;  ///< of betting
  bool cut = false;        ///< whether `most_raises` left anything out
};

/// Lists a fixed policy: in hold'em before the flop, and in any other game whole. It follows every legal action, and
/// where raises have sizes, those that the bot itself might choose.
/// Throws if the bot has no fixed policy, or if there would be more than `most_rows`.
Listing list_policy(const Player& player, const ListingSettings& settings,
                    const std::function<void(const PolicyRow&)>& on_row, const Execution& execution = {});

}  // namespace alphapo
