#include "alphapo/bot/search/plan.h"

#include "alphapo/solver/detail/subgame_walker.h"

namespace alphapo::inline bot {
namespace {

// A row of a point is the same whatever the suits are called, so numbers change names by going through one.

Point without_renaming(const Point& point) { return {point.node, point.board}; }

ByHand as_dealt(const Subgame& game, const Point& point, int seat, const Renamed<ByHand>& numbers) {
  return game.from_row(point, seat, game.to_row(without_renaming(point), seat, numbers.value));
}

ByHand without_blocked_hands(const Subgame& game, const Point& point, int seat, const ByHand& numbers) {
  return game.from_row(point, seat, game.to_row(point, seat, numbers));
}

}  // namespace

Renamed<CardList> rename_board(const CardList& board, const SuitRenaming& renaming, const Rules& rules) {
  CardList cards;
  for (int street = 0; cards.size() < board.size(); ++street) {
    const CardSet so_far = renaming(board.first(rules.board_size(street)).set());
    cards = cards.with(so_far - cards.set());
  }
  return {cards};
}

Renamed<ByHand> Plan::renamed(int seat, const ByHand& numbers) const {
  return {game().from_row(without_renaming(point), seat, game().to_row(point, seat, numbers))};
}

BySeatAndHand Plan::ranges() const {
  const Point& root = steps.empty() ? point : steps[0].point;
  BySeatAndHand reach;
  for (int seat = 0; seat < seat_count; ++seat) {
    const Renamed<ByHand> solved_for{solution->ranges()[seat]};
    reach[seat] = as_dealt(game(), {.renaming = root.renaming}, seat, solved_for);
  }
  reach = reach_along(game(), reach, steps);
  for (int seat = 0; seat < seat_count; ++seat) reach[seat] = without_blocked_hands(game(), point, seat, reach[seat]);
  return reach;
}

}  // namespace alphapo::inline bot
