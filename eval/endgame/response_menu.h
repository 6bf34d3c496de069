#pragma once

#include <functional>
#include <vector>

#include "alphapo/bot/detail/range_moves.h"

namespace alphapo::inline eval {

/// One decision of a best response at which it may raise.
struct RaiseQuestion {
  const Betting& betting;
  int earlier_raises = 0;  ///< by the response, since the point from which it is measured
  double likelihood = 1;   ///< the chance that the bot has answered as it has since that point
  /// What the bot would do here in the response's seat. Calling it costs a question to the bot.
  std::function<std::vector<MoveChances>()> own_moves;
};

/// Gives the totals that the response may raise to.
using ResponseMenu = std::function<std::vector<int>(const RaiseQuestion&)>;

/// The usual menu. Each size multiplies the lines that follow, so it narrows as the response keeps raising, until only
/// the most is left. That also ends the longest chain of least raises after a few moves. Only the most is tried, too,
/// on a line that the bot seldom takes.
struct NarrowingMenu {
  /// The first raises may be the least, one of the bot's own sizes, twice its largest, the most, or one in between.
  int wide_raises = 0;
  /// The next ones may be one of the bot's own sizes, or the most.
  int own_raises = 0;

  /// In rising order.
  std::vector<int> operator()(const RaiseQuestion& question) const;
};

/// The menus of `exploit_from`, the widest first.
std::vector<ResponseMenu> response_menus(const Betting& start);

}  // namespace alphapo::inline eval
