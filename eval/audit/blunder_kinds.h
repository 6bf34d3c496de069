#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "alphapo/bot/consult.h"
#include "alphapo/eval/audit.h"
#include "alphapo/eval/audit/lines.h"

namespace alphapo::inline eval {

/// A bot at one decision of the betting, to be asked about any cards.
struct Questioning {
  /// A failure of the bot names the situation.
  Advice ask(CardSet hole, const CardList& board) const;

  Bot& bot;
  const Betting& betting;
  Rng& rng;
};

/// How likely the bot is to blunder in one situation, and the hand with which that is likeliest.
struct BlunderTrial {
  double chance = 0;
  BlunderExample example;
};

/// A move that is wrong against every sensible opponent, and how to build the situations that invite it.
struct BlunderKind {
  enum class Streets { any, first, last };

  std::string_view name;
  std::string_view summary;
  Streets streets;
  LineTest suits;  ///< whether it can be made after this betting
  /// Finds cards with which it would be a blunder, and asks the bot. Gives nothing if it finds none.
  std::optional<BlunderTrial> (*attempt)(const Questioning& questioning);
  int cost = 1;  ///< it asks about many hands, and so gets that many times fewer situations
};

std::span<const BlunderKind> blunder_kinds();

}  // namespace alphapo::inline eval
