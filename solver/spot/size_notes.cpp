#include <cmath>
#include <optional>

#include <fmt/format.h>

#include "alphapo/base/detail/text.h"
#include "alphapo/solver/spot/spot_sizes.h"

namespace alphapo {
namespace {

/// A number of chips below this share of the pot is more likely to be a percentage without its sign.
constexpr double least_usual_share = 0.25;
/// A raise must add at least the bet that it faces.
constexpr double least_legal_multiple = 2;

/// The pot only grows and the stacks only shrink, so a size that is too large at the start is too large everywhere.
std::optional<std::string> doubt_about(const BetSize& size, const Spot& spot) {
  if (size.kind == BetSize::Kind::geometric) return std::nullopt;
  const double amount = size.kind == BetSize::Kind::chips ? size.amount * spot.chips_a_unit : size.amount;
  const double chips = size.kind == BetSize::Kind::pot_share ? std::round(amount * spot.pot) : amount;
  if (size.kind == BetSize::Kind::chips && chips < least_usual_share * spot.pot) {
    return fmt::format("is a number of chips, and only {:.2g}% of the pot of {}; for a share of the pot, write {}%",
                       100 * chips / spot.pot, spot.amount_text(spot.pot), to_string(BetSizes{size}));
  }
  if (chips > spot.stack)
    return fmt::format("is more than the stack of {}, so it is all-in", spot.amount_text(spot.stack));
  if (size.kind == BetSize::Kind::pot_share && chips == 0)
    return fmt::format("is less than a chip in the pot of {}, so it becomes the least legal size",
                       spot.amount_text(spot.pot));
  if (size.kind == BetSize::Kind::multiple && size.amount < least_legal_multiple)
    return "is too small to raise a bet, so there it becomes 2x";
  return std::nullopt;
}

}  // namespace

std::string Spot::amount_text(int chips) const {
  return chips_a_unit == 1 ? with_commas(chips) : fmt::format("{}", static_cast<double>(chips) / chips_a_unit);
}

std::vector<std::string> notes_on_sizes(const Spot& spot) {
  const Spot usual;
  std::vector<std::string> notes;
  const std::vector<SizeList> usual_lists = size_lists_of(usual);
  for (const SizeList& list : size_lists_of(spot)) {
    if (list.sizes == nullptr || spot.board.size() > list.last_board_size) continue;
    const BetSizes* const usual_sizes = std::ranges::find(usual_lists, list.key, &SizeList::key)->sizes;
    if (usual_sizes != nullptr && *usual_sizes == *list.sizes) continue;
    for (const BetSize& size : *list.sizes) {
      if (const std::optional<std::string> doubt = doubt_about(size, spot))
        notes.push_back(fmt::format("the {} {} {}", list.name, in_quotes(to_string(BetSizes{size})), *doubt));
    }
  }
  return notes;
}

}  // namespace alphapo
