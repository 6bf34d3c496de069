#include "alphapo/solver/spot/spot_sizes.h"

#include <cmath>

#include "alphapo/base/detail/fail.h"

namespace alphapo::inline solver {
namespace {

constexpr int on_flop = 3;  // as sizes of the board
constexpr int on_turn = 4;
constexpr int on_river = 5;

/// Calls `visit(key, name, last board size, list)`, where a list is `BetSizes` or an optional of them.
template <typename AnySpot, typename Visit>
void for_each_size_list(AnySpot& spot, const Visit& visit) {
  visit("flop_bets", "flop bet", on_flop, spot.flop_bets);
  visit("turn_bets", "turn bet", on_turn, spot.turn_bets);
  visit("river_bets", "river bet", on_river, spot.river_bets);
  visit("raises", "raise", on_river, spot.raises);
  visit("second_flop_bets", "second player's flop bet", on_flop, spot.second.flop_bets);
  visit("second_turn_bets", "second player's turn bet", on_turn, spot.second.turn_bets);
  visit("second_river_bets", "second player's river bet", on_river, spot.second.river_bets);
  visit("second_raises", "second player's raise", on_river, spot.second.raises);
  visit("turn_leads", "turn lead", on_turn, spot.turn_leads);
  visit("river_leads", "river lead", on_river, spot.river_leads);
}

const BetSizes* address_of(const BetSizes& sizes) { return &sizes; }
const BetSizes* address_of(const std::optional<BetSizes>& sizes) { return sizes ? &*sizes : nullptr; }

const BetSizes& sizes_at(const Spot& spot, const Betting& betting) {
  const auto either = [](const std::optional<BetSizes>& special, const BetSizes& usual) -> const BetSizes& {
    return special ? *special : usual;
  };
  const bool is_second = betting.to_act() == 1;
  if (betting.raises() > 0) return is_second ? either(spot.second.raises, spot.raises) : spot.raises;

  const int cards = spot.board.size() + betting.street();
  if (cards == on_flop) return is_second ? either(spot.second.flop_bets, spot.flop_bets) : spot.flop_bets;
  const bool is_turn = cards == on_turn;
  const BetSizes& usual = is_turn ? spot.turn_bets : spot.river_bets;
  if (is_second) return either(is_turn ? spot.second.turn_bets : spot.second.river_bets, usual);
  const std::optional<BetSizes>& leads = is_turn ? spot.turn_leads : spot.river_leads;
  return leads && has_first_called(spot, betting) ? *leads : usual;
}

}  // namespace

std::vector<SizeList> size_lists_of(const Spot& spot) {
  std::vector<SizeList> lists;
  for_each_size_list(spot, [&](std::string_view key, std::string_view name, int last_board_size, const auto& sizes) {
    lists.push_back({key, name, last_board_size, key.ends_with("raises"), address_of(sizes)});
  });
  return lists;
}

void set_size_list(Spot& spot, std::string_view key, BetSizes sizes) {
  for_each_size_list(spot, [&](std::string_view its_key, std::string_view /*name*/, int /*board_size*/, auto& list) {
    if (its_key == key) list = sizes;
  });
}

void check_size_lists(const Spot& spot) {
  constexpr double rounding = 1e-6;
  for (const SizeList& list : size_lists_of(spot)) {
    if (list.sizes == nullptr) continue;
    if (list.sizes->size() > max_bet_sizes) fail("a list has at most {} sizes", max_bet_sizes);
    for (const BetSize& size : *list.sizes) {
      if (!(size.amount >= 0 && std::isfinite(size.amount) && size.most >= 0)) fail("{} is not a size", size.amount);
      const std::string text = to_string(BetSizes{size});
      if (!list.are_raises && size.kind == BetSize::Kind::multiple)
        fail("{} is a multiple of the last bet, so it can size a raise but not a bet", text);
      const double chips = size.amount * spot.chips_a_unit;
      if (size.kind != BetSize::Kind::chips || std::abs(chips - std::round(chips)) < rounding) continue;
      if (spot.chips_a_unit > 1) fail("an amount has at most two decimals, and {} has more", text);
      fail("{} is not a whole number of chips, as the pot and the stack are; a share of the pot has a % sign", text);
    }
  }
}

bool has_first_called(const Spot& spot, const Betting& betting) {
  if (betting.street() == 0) return spot.first_has_called;
  bool has_called = false;
  for_each_move(betting, [&](const Betting& state, Move /*move*/) {
    if (state.street() + 1 == betting.street()) has_called = state.to_act() == 0 && state.to_call() > 0;
  });
  return has_called;
}

std::vector<int> raise_totals(const Spot& spot, const Betting& betting) {
  const int all_in = betting.legal().max_raise_to;
  std::vector<int> totals;
  for (BetSize size : sizes_at(spot, betting)) {
    if (size.kind == BetSize::Kind::chips) size.amount *= spot.chips_a_unit;
    const int total = size.total_in(betting);
    const double pot_once_called = spot.pot + 2.0 * total;
    totals.push_back(all_in - total < spot.all_in_below * pot_once_called ? all_in : total);
  }
  return totals;
}

}  // namespace alphapo::inline solver
