#pragma once

#include "alphapo/solver/spot.h"

namespace alphapo::inline solver {

/// One of a spot's lists of sizes.
struct SizeList {
  std::string_view key;   ///< in a saved solution
  std::string_view name;  ///< for people
  int last_board_size;    ///< of the spots that use it
  bool are_raises;
  const BetSizes* sizes;  ///< null if the spot goes by another list there
};

std::vector<SizeList> size_lists_of(const Spot& spot);
void set_size_list(Spot& spot, std::string_view key, BetSizes sizes);

/// Throws unless each size fits its list.
void check_size_lists(const Spot& spot);

/// Whether the first player ended the street before this one with a call of a bet.
bool has_first_called(const Spot& spot, const Betting& betting);
/// What the seat to act may bet or raise to.
std::vector<int> raise_totals(const Spot& spot, const Betting& betting);

}  // namespace alphapo::inline solver
