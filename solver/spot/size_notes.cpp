#include <cmath>
#include <optional>

#include <fmt/format.h>

#include "alphapo/base/detail/text.h"
#include "alphapo/solver/spot.h"

namespace alphapo {
namespace {

/// A number of chips below this share of the pot is more likely to be a percentage without its sign.
constexpr double least_usual_share = 0.25;
/// A raise must add at least the bet that it faces.
constexpr double least_legal_multiple = 2;

/// One of a spot's lists of sizes.
struct SizeList {
  std::string_view name;
  BetSizes Spot::*sizes;
  int last_board_size;  ///< of the spots that use it
};

constexpr std::array<SizeList, 4> size_lists{{{"flop bet", &Spot::flop_bets, 3},
                                              {"turn bet", &Spot::turn_bets, 4},
                                              {"river bet", &Spot::river_bets, 5},
                                              {"raise", &Spot::raises, 5}}};

/// The pot only grows and the stacks only shrink, so a size that is too large at the start is too large everywhere.
std::optional<std::string> doubt_about(const BetSize& size, const Spot& spot) {
  const double chips = size.kind == BetSize::Kind::pot_share ? std::round(size.amount * spot.pot) : size.amount;
  if (size.kind == BetSize::Kind::chips && chips < least_usual_share * spot.pot) {
    return fmt::format("is a number of chips, and only {:.2g}% of the pot of {}; for a share of the pot, write {}%",
                       100 * chips / spot.pot, with_commas(spot.pot), to_string(BetSizes{size}));
  }
  if (chips > spot.stack) return fmt::format("is more than the stack of {}, so it is all-in", with_commas(spot.stack));
  if (size.kind == BetSize::Kind::pot_share && chips == 0)
    return fmt::format("is less than a chip in the pot of {}, so it becomes the least legal size",
                       with_commas(spot.pot));
  if (size.kind == BetSize::Kind::multiple && size.amount < least_legal_multiple)
    return "is too small to raise a bet, so there it becomes 2x";
  return std::nullopt;
}

}  // namespace

std::vector<std::string> notes_on_sizes(const Spot& spot) {
  const Spot usual;
  std::vector<std::string> notes;
  for (const SizeList& list : size_lists) {
    const bool is_default = spot.*list.sizes == usual.*list.sizes;
    if (is_default || spot.board.size() > list.last_board_size) continue;
    for (const BetSize& size : spot.*list.sizes) {
      if (const std::optional<std::string> doubt = doubt_about(size, spot))
        notes.push_back(fmt::format("the {} {} {}", list.name, in_quotes(to_string(BetSizes{size})), *doubt));
    }
  }
  return notes;
}

}  // namespace alphapo
